// Overflow, and the signs of quotients and remainders.
import static suite.Show.show;

void main() {
    int[] values = {Integer.MIN_VALUE, -7, -1, 2, 46341, Integer.MAX_VALUE};
    for (int a : values) {
        for (int b : values) {
            show(a + b, a - b, a * b, a / b, a % b, -a, a & b, a | b, a ^ b);
        }
    }
}
