// Every frame of a deep stack holds a reference.
import static suite.Show.show;

long descend(int depth, int[] above) {
    int[] own = {depth};
    if (depth == 0) {
        System.gc();
        return 0;
    }
    return descend(depth - 1, own) * 3 + own[0] + above[0];
}

void main() {
    show(descend(600, new int[1]));
}
