// A loop that gets hot on a full stack still runs its finally block and gives up its lock.
import static suite.Show.show;

static final Object LOCK = new Object();
static int open;
static long sum;

static void work() {
    synchronized (LOCK) {
        open++;
        try {
            for (int turn = 0; turn < 50_000; turn++) {
                sum += turn;
            }
        } finally {
            open--;
        }
    }
}

static void descend() {
    try {
        descend();
    } catch (StackOverflowError e) {
        work();
    }
}

void main() {
    descend();
    show(open, Thread.holdsLock(LOCK));
}
