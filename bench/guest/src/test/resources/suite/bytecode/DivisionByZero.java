// Integers throw, even when the result is unused.
import static suite.Show.attempt;
import static suite.Show.perform;

int zero;

void main() {
    attempt(() -> 1 / zero);
    attempt(() -> 1 % zero);
    attempt(() -> 1L / zero);
    attempt(() -> 1L % zero);
    attempt(() -> 1.0 / zero);
    perform(() -> {
        int unused = 5 / zero;
    });
}
