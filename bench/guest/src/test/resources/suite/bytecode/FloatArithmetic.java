// Signed zeros, subnormals, infinities and NaN.
import static suite.Show.show;

void main() {
    float[] values = {-0f, Float.MIN_VALUE, 0.1f, Float.MAX_VALUE, Float.NEGATIVE_INFINITY, Float.NaN};
    for (float a : values) {
        for (float b : values) {
            show(a + b, a - b, a * b, a / b, a % b, -a);
        }
    }
}
