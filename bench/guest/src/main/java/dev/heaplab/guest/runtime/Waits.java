package dev.heaplab.guest.runtime;

import dev.heaplab.heap.Mutator;
import java.io.PrintStream;
import java.lang.Thread.State;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which one guest thread waits, and in which others wake it. Each wait is a safepoint, and ends with {@link
 * CancellationException} when the guest does. The host's thread is interrupted only during a wait, so that an interrupt
 * of the guest's never reaches the host's own I/O.
 */
public final class Waits {
    public static final long FOREVER = Long.MAX_VALUE;

    private final Mutator mutator;
    private final AtomicBoolean permit = new AtomicBoolean();
    private volatile State state = State.RUNNABLE;
    private volatile @Nullable Thread parked;
    private @Nullable Thread interruptible;
    private @Nullable Thread outside;
    private boolean cancelled;

    /** A wait that an interrupt of the host's thread ends. */
    public interface Wait {
        void run() throws InterruptedException;
    }

    Waits(Mutator mutator) {
        this.mutator = mutator;
    }

    /** Runs a wait that blocks the mutator itself. Returns false if {@link #interrupt} has ended it. */
    public boolean interruptibly(State during, Wait wait) {
        synchronized (this) {
            requireNotCancelled();
            interruptible = Thread.currentThread();
        }
        state = during;
        try {
            wait.run();
            return true;
        } catch (InterruptedException _) {
            return false;
        } finally {
            state = State.RUNNABLE;
            synchronized (this) {
                interruptible = null;
                Thread.interrupted();
            }
        }
    }

    /** Runs a wait that touches no heap, again after each interrupt. */
    public void uninterruptibly(Wait wait) {
        boolean over = false;
        while (!over) {
            over = interruptibly(State.RUNNABLE, () -> blocked(wait));
        }
    }

    /** Runs a wait that touches no heap, and lets others collect meanwhile. */
    public void blocked(Wait wait) throws InterruptedException {
        mutator.beginBlocking();
        try {
            wait.run();
        } finally {
            mutator.endBlocking();
        }
    }

    /** Runs a call that touches no heap and may never return, such as a read of standard input. */
    public <T> T outside(Callable<T> call) throws Exception {
        goOutside();
        try {
            return call.call();
        } finally {
            comeBack();
        }
    }

    /** Writes to a stream, which may be a full pipe. */
    void print(PrintStream stream, String text) {
        goOutside();
        try {
            stream.print(text);
        } finally {
            comeBack();
        }
    }

    /** Takes the permit, for which it waits at most this long. */
    public void park(long nanos, boolean timed) {
        if (permit.getAndSet(false) || nanos <= 0) {
            mutator.safepoint();
            return;
        }
        long start = System.nanoTime();
        parked = Thread.currentThread();
        state = timed ? State.TIMED_WAITING : State.WAITING;
        mutator.beginBlocking();
        for (long left = nanos; !permit.getAndSet(false) && left > 0; left = nanos - (System.nanoTime() - start)) {
            if (timed) {
                LockSupport.parkNanos(this, left);
            } else {
                LockSupport.park(this);
            }
        }
        parked = null;
        state = State.RUNNABLE;
        mutator.endBlocking();
    }

    public void unpark() {
        if (!permit.getAndSet(true)) {
            LockSupport.unpark(parked);
        }
    }

    /** Ends a park, a sleep or a wait on a monitor. The flag that says why is the guest's. */
    public synchronized void interrupt() {
        if (interruptible != null) {
            interruptible.interrupt();
        }
        unpark();
    }

    State state() {
        return mutator.isContending() ? State.BLOCKED : state;
    }

    /** Makes the thread give up. Returns whether it is sure to do that soon. */
    synchronized boolean cancel() {
        cancelled = true;
        mutator.cancel();
        interrupt();
        if (outside != null) {
            outside.interrupt();
        }
        return outside == null;
    }

    private synchronized void goOutside() {
        requireNotCancelled();
        mutator.beginBlocking();
        outside = Thread.currentThread();
    }

    private void comeBack() {
        synchronized (this) {
            outside = null;
        }
        mutator.endBlocking();
    }

    private void requireNotCancelled() {
        if (cancelled) {
            throw new CancellationException("the guest has ended");
        }
    }
}
