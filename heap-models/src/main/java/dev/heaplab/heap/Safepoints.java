package dev.heaplab.heap;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Stops the world. It counts the threads that are running, and every change of that count is under one lock, so a
 * thread that attaches, blocks or exits just as a stop is asked for is never waited for in vain.
 */
final class Safepoints {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition allStopped = lock.newCondition();
    private final Condition resumed = lock.newCondition();
    private int running;
    private boolean closed;
    private boolean requested;
    private int cancelled;

    /** Whether polls must take their slow path: a stop is requested, or a cancelled mutator is still attached. */
    private volatile boolean armed;

    private volatile @Nullable Thread stopper;

    boolean isArmed() {
        return armed;
    }

    /** Counts a mutator that is cancelled, or with -1 one that no longer has to hear of that. */
    void countCancelled(int change) {
        lock.lock();
        try {
            cancelled += change;
            armed = requested || cancelled > 0;
        } finally {
            lock.unlock();
        }
    }

    /** The thread that has stopped the world would wait for itself at a safepoint. */
    void requireOutsideOwnStop() {
        if (Thread.currentThread().equals(stopper)) {
            throw new IllegalStateException("this thread has stopped the heap, so it cannot allocate, collect, attach,"
                    + " block or close until its inspector or observer has returned");
        }
    }

    /** Counts the caller as running, once no stop is in progress. */
    void enter() {
        requireOutsideOwnStop();
        lock.lock();
        try {
            awaitResume();
            running++;
        } finally {
            lock.unlock();
        }
    }

    /** Counts the caller as stopped. */
    void leave() {
        lock.lock();
        try {
            if (--running == 0) {
                allStopped.signal();
            }
        } finally {
            lock.unlock();
        }
    }

    /**
     * Lets earlier stops finish and then, if it is still wanted, stops all threads but the caller, which is running.
     *
     * @return whether the world is now stopped, so that the caller must {@link #resume()} it
     */
    boolean stop(BooleanSupplier wanted) {
        requireOutsideOwnStop();
        lock.lock();
        try {
            leave();
            awaitResume();
            if (!wanted.getAsBoolean()) {
                return false;
            }
            requested = true;
            armed = true;
            while (running > 0 && !closed) {
                allStopped.awaitUninterruptibly();
            }
            if (closed) {
                resume();
                throw new IllegalStateException("this heap is closed");
            }
            stopper = Thread.currentThread();
            return true;
        } finally {
            running++;
            lock.unlock();
        }
    }

    void resume() {
        lock.lock();
        try {
            stopper = null;
            requested = false;
            armed = cancelled > 0;
            resumed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    /** Fails a stop that is still waiting for threads and all later ones, and lets one that is under way finish. */
    void close() {
        lock.lock();
        try {
            closed = true;
            allStopped.signal();
            awaitResume();
        } finally {
            lock.unlock();
        }
    }

    private void awaitResume() {
        while (requested) {
            resumed.awaitUninterruptibly();
        }
    }
}
