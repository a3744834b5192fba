package dev.heaplab.alloc;

/** What sharing cost one thread. Only that thread writes; read after it has finished or stopped. */
public final class Counters {
    // Keeps the counts of two threads off one cache line.
    @SuppressWarnings("unused")
    private long p0, p1, p2, p3, p4, p5, p6;

    /** Atomic read-modify-write operations, those of taking a lock included. */
    public long atomics;
    /** Compare-and-set attempts that lost a race. */
    public long casRetries;
    /** Times that a lock was found taken. */
    public long lockWaits;
    /** Refills of a per-thread buffer or cache. */
    public long refills;
    /** Bytes left unused in retired buffers. */
    public long wasteBytes;

    @SuppressWarnings("unused")
    private long q0, q1, q2, q3, q4, q5, q6;

    /** Adds another thread's counts to these. */
    public void add(Counters other) {
        atomics += other.atomics;
        casRetries += other.casRetries;
        lockWaits += other.lockWaits;
        refills += other.refills;
        wasteBytes += other.wasteBytes;
    }
}
