package dev.heaplab.alloc;

import java.util.concurrent.locks.ReentrantLock;

/** A lock that records in the caller's {@link Counters} whether it had to wait. */
public final class CountingLock {
    private final ReentrantLock lock = new ReentrantLock();

    @SuppressWarnings("LockNotBeforeTry") // The caller holds the try block.
    public void lock(Counters counters) {
        counters.atomics++;
        if (!lock.tryLock()) {
            counters.lockWaits++;
            lock.lock();
        }
    }

    public void unlock() {
        lock.unlock();
    }
}
