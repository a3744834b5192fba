package dev.heaplab.heap;

import dev.heaplab.layout.MarkWord;

/**
 * The lock that every object has, as in Java; see {@link Heap#locks()}. An object is a root while its lock is held or
 * waited for. A mutator that closes releases its locks. Thread-safe; each thread passes its own mutator.
 */
public record Locks(Accessor accessor, Monitors monitors, Biases biases) {

    /**
     * Takes the lock, or takes it once more. This may be a safepoint: a mutator that has to wait counts as stopped.
     *
     * @return the object's reference from now on
     */
    public int lock(Mutator mutator, int ref) {
        mutator.requireHeap(accessor.types());
        return mutator.locks.hasQuickRoom() && lockQuickly(mutator, ref, accessor.addressOf(ref))
                ? ref
                : lockSlowly(mutator, ref);
    }

    /**
     * Undoes one {@link #lock}. Locks may be released in any order.
     *
     * @throws IllegalMonitorStateException if the mutator does not hold the lock
     */
    public void unlock(Mutator mutator, int ref) {
        if (mutator.locks.leave(requireHeld(mutator, ref))) {
            release(ref, accessor.addressOf(ref));
        }
    }

    public boolean holdsLock(Mutator mutator, int ref) {
        return find(mutator, ref) >= 0;
    }

    /** As {@link Object#wait()}; see {@link #await(Mutator, int, long)}. */
    public int await(Mutator mutator, int ref) throws InterruptedException {
        return await(mutator, ref, 0);
    }

    /**
     * As {@link Object#wait(long)}: releases all holds of the lock, waits for a notification, and takes them again. This
     * is a safepoint, and the mutator counts as stopped meanwhile. It never wakes without a reason.
     *
     * @param timeoutNanos 0 to wait without a limit
     * @return the object's reference from now on
     * @throws InterruptedException if the thread is interrupted before it is notified; the lock is then held again
     * @throws IllegalMonitorStateException if the mutator does not hold the lock
     */
    public int await(Mutator mutator, int ref, long timeoutNanos) throws InterruptedException {
        if (timeoutNanos < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        mutator.requireRunning();
        int at = requireHeld(mutator, ref);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return monitors.await(mutator, biases.revoke(mutator, ref), at, timeoutNanos);
    }

    /** As {@link Object#notify()}. It wakes the mutator that has waited longest. */
    public void notify(Mutator mutator, int ref) {
        notifyUpTo(mutator, ref, 1);
    }

    /** As {@link Object#notifyAll()}. */
    public void notifyAll(Mutator mutator, int ref) {
        notifyUpTo(mutator, ref, Integer.MAX_VALUE);
    }

    /** The state at this moment, which other mutators may change at once. */
    public LockState state(int ref) {
        long address = accessor.addressOf(ref);
        long mark = accessor.model().memory().getLongVolatile(address);
        if (isBiased(mark)) {
            return biases.state(address, mark);
        }
        if (MarkWord.lockBits(mark) == MarkWord.UNLOCKED) {
            return LockState.UNLOCKED;
        }
        return MarkWord.lockBits(mark) == MarkWord.THIN ? LockState.THIN : LockState.INFLATED;
    }

    public LockStatistics statistics() {
        return biases.revocations().statistics(monitors.inflations(), monitors.size());
    }

    void releaseAll(Mutator mutator) {
        for (int ref : mutator.locks.clear()) {
            release(ref, accessor.addressOf(ref));
        }
    }

    void close() {
        monitors.abandon();
        biases.epochs().close();
    }

    private boolean lockQuickly(Mutator mutator, int ref, long address) {
        long mark = accessor.model().mark(address);
        return isBiased(mark) ? enterBiased(mutator, ref, address, mark) : enterThin(mutator.locks, ref, address, mark);
    }

    private boolean enterBiased(Mutator mutator, int ref, long address, long mark) {
        boolean favoured = biases.favours(mutator, address, mark);
        if (favoured && !mutator.locks.reenter(ref)) {
            mutator.locks.pushQuickly(ref);
        }
        return favoured;
    }

    private boolean enterThin(LockStack held, int ref, long address, long mark) {
        if (swapLockBits(address, mark, MarkWord.UNLOCKED, MarkWord.THIN)) {
            held.pushQuickly(ref);
            return true;
        }
        return held.reenter(ref);
    }

    private int lockSlowly(Mutator mutator, int ref) {
        mutator.requireRunning();
        accessor.requireNonNull(ref);
        if (mutator.locks.reenter(ref)) {
            return ref;
        }
        int current = biases.claim(mutator, ref);
        if (!isBiased(accessor.model().mark(accessor.addressOf(current)))) {
            current = monitors.acquire(mutator, current);
        }
        mutator.locks.push(current, 1);
        return current;
    }

    private void release(int ref, long address) {
        long mark = accessor.model().mark(address);
        if (!isBiased(mark) && !swapLockBits(address, mark, MarkWord.THIN, MarkWord.UNLOCKED)) {
            monitors.release(ref);
        }
    }

    private boolean swapLockBits(long address, long mark, long expected, long lockBits) {
        return MarkWord.lockBits(mark) == expected
                && accessor.model().memory().compareAndSetLong(address, mark, MarkWord.withLockBits(mark, lockBits));
    }

    private void notifyUpTo(Mutator mutator, int ref, int count) {
        requireHeld(mutator, ref);
        // Only a holder can start to wait, so a lock that is not inflated now has nobody to notify.
        if (state(ref) == LockState.INFLATED) {
            monitors.notifyUpTo(ref, count);
        }
    }

    private int requireHeld(Mutator mutator, int ref) {
        int at = find(mutator, ref);
        if (at < 0) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
        return at;
    }

    private int find(Mutator mutator, int ref) {
        mutator.requireHeap(accessor.types());
        accessor.requireNonNull(ref);
        return mutator.locks.find(ref);
    }

    private boolean isBiased(long mark) {
        return accessor.model().layout().mark().isBiased(mark);
    }
}
