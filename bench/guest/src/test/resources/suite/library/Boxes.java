// The caches, equality and hashes.
import static suite.Show.show;

void main() {
    for (int n : new int[] {-129, -128, 127, 128}) {
        show(
                Integer.valueOf(n) == Integer.valueOf(n),
                Long.valueOf(n) == Long.valueOf(n),
                Short.valueOf((short) n) == Short.valueOf((short) n),
                Character.valueOf((char) n) == Character.valueOf((char) n),
                Byte.valueOf((byte) n) == Byte.valueOf((byte) n),
                Long.hashCode(n),
                Double.hashCode(n));
    }
    show(
            Integer.valueOf(1).equals(1L),
            Double.valueOf(0.0).equals(-0.0),
            Double.compare(Double.NaN, 1),
            Boolean.valueOf("TRUE") == Boolean.TRUE);
}
