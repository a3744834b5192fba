// The same in two slots.
import static suite.Show.show;

void main() {
    long[] values = {Long.MIN_VALUE, -7, -1, 1L << 32, Long.MAX_VALUE};
    for (long a : values) {
        for (long b : values) {
            show(a + b, a - b, a * b, a / b, a % b, -a, a & b, a | b, a ^ b, a < b);
        }
    }
}
