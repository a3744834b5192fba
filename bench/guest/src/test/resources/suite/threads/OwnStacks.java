// Each thread overflows its own stack, whose size it may choose.
import static suite.Crowd.together;
import static suite.Show.show;

void main() throws Exception {
    boolean[] overflowed = new boolean[2];
    together(2, index -> {
        try {
            depth(Integer.MAX_VALUE);
        } catch (StackOverflowError e) {
            overflowed[index] = true;
        }
    });
    show(overflowed);
    Thread large = new Thread(null, () -> show(depth(40_000)), "large", 16 << 20);
    large.start();
    large.join();
    Thread tiny = new Thread(null, () -> show(depth(10)), "tiny", 1);
    tiny.start();
    tiny.join();
}

int depth(int left) {
    return left == 0 ? 0 : 1 + depth(left - 1);
}
