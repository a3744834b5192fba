package dev.heaplab.heap;

import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/**
 * The queues of one inflated lock. Only running mutators change it, under its guard and never across a safepoint, so it
 * agrees with the header and the lock stacks whenever the world is stopped.
 */
final class Monitor {
    final ReentrantLock guard = new ReentrantLock();
    /** Those that want the lock. Each release wakes the first, which then competes for it. */
    final SequencedSet<Sleeper> entrants = new LinkedHashSet<>();
    /** Those that want a notification, which makes them entrants. */
    final SequencedSet<Sleeper> waiters = new LinkedHashSet<>();

    int ref;
    boolean held;
    /** It has left the table, and whoever finds it must look again. */
    boolean deflated;

    Monitor(int ref) {
        this.ref = ref;
    }

    boolean isIdle() {
        return entrants.isEmpty() && waiters.isEmpty();
    }

    void addEntrant(Sleeper sleeper) {
        sleeper.isEntrant = true;
        entrants.add(sleeper);
    }

    /** One stay of the current thread in a monitor's queues. */
    static final class Sleeper {
        private final Thread thread = Thread.currentThread();
        private volatile boolean woken;
        volatile boolean isEntrant;

        void wake() {
            woken = true;
            LockSupport.unpark(thread);
        }

        /** Parks until woken, and keeps an interrupt for later. */
        void sleep(BooleanSupplier abandoned) {
            boolean interrupted = false;
            while (!woken && !abandoned.getAsBoolean()) {
                LockSupport.park(this);
                interrupted |= Thread.interrupted();
            }
            if (interrupted) {
                thread.interrupt();
            }
        }

        /** Parks until woken, interrupted or, unless the timeout is 0, out of time. */
        void doze(BooleanSupplier abandoned, long timeoutNanos) {
            long start = System.nanoTime();
            while (!woken && !abandoned.getAsBoolean() && !thread.isInterrupted()) {
                long leftNanos = timeoutNanos - (System.nanoTime() - start);
                if (timeoutNanos == 0) {
                    LockSupport.park(this);
                } else if (leftNanos > 0) {
                    LockSupport.parkNanos(this, leftNanos);
                } else {
                    return;
                }
            }
        }
    }
}
