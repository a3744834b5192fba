package dev.heaplab.alloc;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * A lock for short sections, which records in the caller's {@link Counters} whether it had to wait. A waiter spins and
 * then sleeps in short naps; with no queue of waiters, contention makes no garbage. It is re-entrant, and not fair.
 */
public final class CountingLock {
    private static final int SPINS = 64;
    private static final long NAP_NANOS = 20_000;

    /** The id of the thread that holds the lock, or 0. */
    private final AtomicLong owner = new AtomicLong();

    private int reentries;

    public void lock(Counters counters) {
        counters.atomics++;
        if (!owner.compareAndSet(0, Thread.currentThread().threadId())) {
            await(counters);
        }
    }

    public void unlock() {
        if (reentries > 0) {
            reentries--;
        } else {
            owner.setRelease(0);
        }
    }

    private void await(Counters counters) {
        long self = Thread.currentThread().threadId();
        if (owner.get() == self) {
            reentries++;
            return;
        }
        counters.lockWaits++;
        for (long attempt = 0; ; attempt++) {
            if (attempt < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(this, NAP_NANOS);
            }
            if (owner.get() == 0) {
                counters.atomics++;
                if (owner.compareAndSet(0, self)) {
                    return;
                }
            }
        }
    }
}
