// One thread runs each initialiser. The others wait for it, without holding up its collections.
import static suite.Crowd.collect;
import static suite.Crowd.together;
import static suite.Show.show;

static final AtomicInteger RUNS = new AtomicInteger();

static class Slow {
    static final int[] VALUE;

    static {
        RUNS.incrementAndGet();
        collect();
        VALUE = new int[] {1};
    }
}

static class Derived extends Slow {
    static int twice = 2 * VALUE[0];
}

static class Failing {
    static int value = 1 / (Slow.VALUE[0] - 1);
}

void main() throws Exception {
    CountDownLatch line = new CountDownLatch(4);
    int[] values = new int[4];
    String[] failures = new String[4];
    together(4, index -> {
        line.countDown();
        line.await();
        Thread.currentThread().interrupt();
        values[index] = index % 2 == 0 ? Slow.VALUE[0] : Derived.twice;
        try {
            values[index] = Failing.value;
        } catch (LinkageError e) {
            failures[index] = e + " " + e.getCause() + " " + Thread.interrupted();
        }
    });
    Arrays.sort(failures);
    show(RUNS, values, failures);
}
