// Every conditional branch, with NaN on either side.
import static suite.Show.show;

void main() {
    double[] values = {-0.0, 0, 1, Double.NaN};
    for (double a : values) {
        for (double b : values) {
            float x = (float) a;
            float y = (float) b;
            int i = (int) a;
            int j = (int) -b;
            show(a < b, a <= b, a == b, a >= b, a > b, !(a < b), x < y, x > y, x != y);
            show(i < j, i <= j, i == j, i != j, i >= j, i > j, j < 0, j <= 0, j == 0, j != 0, j >= 0, j > 0);
        }
    }
}
