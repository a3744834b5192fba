// Narrowing saturates or truncates.
import static suite.Show.show;

void main() {
    for (double d : new double[] {Double.NaN, -0.9, 300.7, -3e9, 1e19, 1e40}) {
        float f = (float) d;
        show((int) d, (long) d, f, (int) f, (long) f, (double) f, (byte) d, (int) (char) d);
    }
    for (long l : new long[] {-1, 0x18080, 16777217, Long.MAX_VALUE}) {
        int i = (int) l;
        show(i, (float) l, (double) l, (byte) i, (short) i, (int) (char) i, (float) i, (double) i, (long) i);
    }
}
