// Integer functions that round down or refuse to overflow.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    for (long n : new long[] {-7, Integer.MIN_VALUE, Long.MIN_VALUE}) {
        attempt(() -> Math.multiplyExact(n, n));
        attempt(() -> Math.toIntExact(n));
        attempt(() -> Math.negateExact((int) n));
        attempt(() -> Math.absExact(n));
        attempt(() -> Math.floorMod(n, (int) n));
        show(
                Math.floorDiv(n, 2),
                Math.ceilDiv(n, 2),
                Math.multiplyHigh(n, n),
                Math.unsignedMultiplyHigh(n, 3),
                Math.clamp(n, -9, 9));
    }
}
