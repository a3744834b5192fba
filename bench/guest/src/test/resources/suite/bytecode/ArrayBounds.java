// Loads and stores outside an array, and negative lengths.
import static suite.Show.attempt;

void main() {
    long[] longs = new long[2];
    Object[] none = {};
    byte[] bytes = {1};
    for (int index : new int[] {-1, 2, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
        attempt(() -> longs[index]);
        attempt(() -> none[index] = "x");
        attempt(() -> bytes[index]++);
    }
    attempt(() -> new int[-1]);
    attempt(() -> new String[Integer.MIN_VALUE]);
}
