// Arguments of mixed widths arrive in order.
import static suite.Show.show;

interface Wide {
    double mix(
            byte a,
            long b,
            Object c,
            double d,
            char e,
            float f,
            Object g,
            long h,
            short i,
            boolean j,
            int[] k,
            double l);
}

void main() {
    Wide wide = (a, b, c, d, e, f, g, h, i, j, k, l) -> {
        System.gc();
        show(a, b, c, d, e, f, g, h, i, j, k, l);
        return d + l;
    };
    show(wide.mix((byte) -1, 2, new int[] {3}, 4, '5', 6, new long[] {7}, 8, (short) 9, true, new int[] {11}, 12));
}
