// Rounding, and remainders of doubles.
import static suite.Show.show;

void main() {
    double[] values = {0.0, Double.MIN_VALUE, -5.5, 1e308, Double.POSITIVE_INFINITY};
    for (double a : values) {
        for (double b : values) {
            show(a + b, a - b, a * b, a / b, a % b, -a);
        }
    }
}
