// Requests that no heap could meet.
import static suite.Show.attempt;

void main() {
    attempt(() -> new long[Integer.MAX_VALUE].length);
    attempt(() -> new long[Integer.MAX_VALUE - 8].length);
    attempt(() -> new Object[1 << 30].length);
    attempt(() -> new byte[1][1 << 30].length);
    attempt(() -> "ab".repeat(1 << 30));
}
