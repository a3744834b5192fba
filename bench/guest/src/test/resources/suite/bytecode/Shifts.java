// Distances are masked.
import static suite.Show.show;

void main() {
    int narrow = 0x80000f01;
    long wide = 0x8000000000000f01L;
    for (int by : new int[] {-1, 0, 1, 31, 32, 33, 63, 64, 65}) {
        show(narrow << by, narrow >> by, narrow >>> by, wide << by, wide >> by, wide >>> by);
    }
}
