// Locks are reentrant, and released on every way out.
import static suite.Show.attempt;
import static suite.Show.show;

synchronized int nested(int depth) {
    if (depth == 0) {
        throw new IllegalStateException("held " + Thread.holdsLock(this));
    }
    return nested(depth - 1);
}

static class Guarded {
    static synchronized boolean held() {
        return Thread.holdsLock(Guarded.class);
    }
}

void main() {
    attempt(() -> nested(300));
    show(Thread.holdsLock(this), Guarded.held(), Thread.holdsLock(Guarded.class));
    int[] lock = {};
    for (int i = 0; i < 3; i++) {
        synchronized (lock) {
            synchronized (lock) {
                if (i == 1) {
                    break;
                }
                continue;
            }
        }
    }
    show(Thread.holdsLock(lock));
}
