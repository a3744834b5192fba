package dev.heaplab.objects.program;

/**
 * One thread's part of a collector workload. What {@link #run} and {@link #check} return, summed over all threads, is
 * the checksum, and does not depend on how many threads there are. A program that finds its data damaged throws.
 */
public abstract class Program {
    /** Untimed, once. */
    public void setUp() {}

    /** Untimed, before each iteration. */
    public void prepare() {}

    /** One timed iteration. */
    public abstract long run();

    /** Untimed, after each iteration. */
    public long check() {
        return 0;
    }

    protected static long expect(long expected, long found, String what) {
        if (found != expected) {
            throw new IllegalStateException(what + " should be " + expected + " but is " + found);
        }
        return found;
    }
}
