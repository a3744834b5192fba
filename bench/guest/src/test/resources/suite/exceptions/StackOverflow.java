// It is caught, runs finally blocks, releases locks and can happen again.
import static suite.Show.attempt;
import static suite.Show.show;

int entered;
int left;

void dive(Object held) {
    entered++;
    try {
        synchronized (this) {
            dive(held);
        }
    } finally {
        left++;
    }
}

long ping(long a, double b) {
    return pong(a + 1) + 1;
}

long pong(long a) {
    return ping(a, a) + 1;
}

void main() {
    int[] held = {7};
    for (int round = 0; round < 2; round++) {
        try {
            dive(held);
        } catch (StackOverflowError e) {
            show(e, entered == left, entered > 1000, Thread.holdsLock(this), held, e.getStackTrace().length);
        }
    }
    attempt(() -> ping(0, 0));
}
