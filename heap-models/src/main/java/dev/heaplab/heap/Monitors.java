package dev.heaplab.heap;

import dev.heaplab.heap.Monitor.Sleeper;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Memory;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The slow paths of locks that are not biased, and the side table of their monitors. A lock is inflated only while some
 * mutator is queued on it: the last to leave deflates it. It has no API of its own.
 */
public final class Monitors {
    /** Most locks are held for less time than it takes to park. Pauses double, to leave the holder its cache line. */
    private static final int FIRST_PAUSE_SPINS = 16;

    private static final int LAST_PAUSE_SPINS = 256;

    private final HeapRuntime runtime;
    private final Accessor accessor;
    private final Memory memory;
    private final LongAdder inflations = new LongAdder();
    private volatile Map<Integer, Monitor> table = new ConcurrentHashMap<>();
    private volatile boolean abandoned;

    Monitors(HeapRuntime runtime) {
        this.runtime = runtime;
        this.accessor = runtime.accessor;
        this.memory = runtime.memory;
        runtime.weakTables.add(this::sweep);
    }

    /** Takes a lock that the mutator does not hold, and returns the reference from now on. */
    int acquire(Mutator mutator, int ref) {
        int current = ref;
        while (!spinFor(accessor.addressOf(current))) {
            Sleeper sleeper = enterOrQueue(current);
            if (sleeper == null) {
                break;
            }
            mutator.sleeper = sleeper;
            current = block(mutator, current, sleeper, () -> sleeper.sleep(() -> abandoned));
        }
        return current;
    }

    /** Frees a lock that has just left its owner's lock stack. */
    void release(int ref) {
        free(open(ref));
    }

    /** Waits on the lock that lies at {@code at} in the mutator's lock stack. */
    int await(Mutator mutator, int ref, int at, long timeoutNanos) throws InterruptedException {
        Sleeper sleeper = new Sleeper();
        Monitor monitor = open(ref);
        monitor.waiters.add(sleeper);
        mutator.sleeper = sleeper;
        long holds = mutator.locks.remove(at);
        free(monitor);
        int current = block(mutator, ref, sleeper, () -> sleeper.doze(() -> abandoned, timeoutNanos));
        boolean notified = withdraw(monitor, sleeper);
        current = acquire(mutator, current);
        mutator.locks.push(current, holds);
        // A notification must not be lost, so it wins over an interrupt, which stays pending.
        if (!notified && Thread.interrupted()) {
            throw new InterruptedException();
        }
        return current;
    }

    void notifyUpTo(int ref, int count) {
        Monitor monitor = open(ref);
        for (int moved = 0; moved < count && !monitor.waiters.isEmpty(); moved++) {
            monitor.addEntrant(monitor.waiters.removeFirst());
        }
        close(monitor);
    }

    /** The heap is closed or broken, so nobody may go on waiting. */
    void abandon() {
        abandoned = true;
        for (Monitor monitor : table.values()) {
            monitor.guard.lock();
            try {
                monitor.entrants.forEach(Sleeper::wake);
                monitor.waiters.forEach(Sleeper::wake);
            } finally {
                monitor.guard.unlock();
            }
        }
    }

    @Nullable
    Monitor find(int ref) {
        return table.get(ref);
    }

    int size() {
        return table.size();
    }

    long inflations() {
        return inflations.sum();
    }

    private boolean spinFor(long address) {
        for (int spins = FIRST_PAUSE_SPINS; spins <= LAST_PAUSE_SPINS; spins *= 2) {
            long mark = memory.getLongVolatile(address);
            if (MarkWord.lockBits(mark) == MarkWord.UNLOCKED) {
                if (memory.compareAndSetLong(address, mark, MarkWord.withLockBits(mark, MarkWord.THIN))) {
                    return true;
                }
            } else if (MarkWord.lockBits(mark) == MarkWord.INFLATED) {
                return false;
            }
            for (int spin = 0; spin < spins; spin++) {
                Thread.onSpinWait();
            }
        }
        return false;
    }

    /** Null if the lock was free, and is now taken. */
    private @Nullable Sleeper enterOrQueue(int ref) {
        Monitor monitor = open(ref);
        Sleeper sleeper = monitor.held ? new Sleeper() : null;
        if (sleeper != null) {
            monitor.addEntrant(sleeper);
        }
        monitor.held = true;
        close(monitor);
        return sleeper;
    }

    private void free(Monitor opened) {
        opened.held = false;
        Sleeper successor = opened.entrants.isEmpty() ? null : opened.entrants.removeFirst();
        close(opened);
        if (successor != null) {
            successor.wake();
        }
    }

    /** Takes a waiter that woke out of whichever queue it is in; true if it had been notified. */
    @SuppressWarnings("LockNotBeforeTry")
    private boolean withdraw(Monitor monitor, Sleeper sleeper) {
        monitor.guard.lock();
        boolean notified = !monitor.waiters.remove(sleeper);
        monitor.entrants.remove(sleeper);
        close(monitor);
        return notified;
    }

    /** A release may have woken this sleeper, so the next one is woken in its place. */
    private void giveUp(int ref, Sleeper sleeper) {
        if (!abandoned) {
            Monitor monitor = open(ref);
            monitor.waiters.remove(sleeper);
            monitor.entrants.remove(sleeper);
            if (monitor.held) {
                close(monitor);
            } else {
                free(monitor);
            }
        }
    }

    private int block(Mutator mutator, int ref, Sleeper sleeper, Runnable wait) {
        int current = mutator.locks.keeping(ref, () -> {
            mutator.beginBlocking();
            if (!mutator.isCancelled()) {
                wait.run();
            }
            mutator.sleeper = null;
            try {
                mutator.endBlocking();
            } catch (CancellationException e) {
                giveUp(mutator.locks.awaited(), sleeper);
                throw e;
            }
        });
        mutator.requireRunning();
        runtime.collections.requireIntact();
        return current;
    }

    /** The object's monitor, with its guard taken and the header inflated; {@link #close} must follow. */
    @SuppressWarnings("LockNotBeforeTry")
    private Monitor open(int ref) {
        long address = accessor.addressOf(ref);
        requireObject(address);
        while (true) {
            Monitor monitor = table.computeIfAbsent(ref, Monitor::new);
            monitor.guard.lock();
            if (monitor.deflated) {
                monitor.guard.unlock();
                continue;
            }
            if (monitor.isIdle()) {
                monitor.held = setLockBits(address, MarkWord.INFLATED) == MarkWord.THIN;
                inflations.increment();
            }
            return monitor;
        }
    }

    private void close(Monitor monitor) {
        try {
            if (monitor.isIdle() && !monitor.deflated) {
                monitor.deflated = true;
                setLockBits(accessor.addressOf(monitor.ref), monitor.held ? MarkWord.THIN : MarkWord.UNLOCKED);
                table.remove(monitor.ref);
            }
        } finally {
            monitor.guard.unlock();
        }
    }

    /** Returns the bits from before. It races with fast paths, and with a mutator that installs the hash. */
    private long setLockBits(long address, long lockBits) {
        while (true) {
            long mark = memory.getLongVolatile(address);
            if (memory.compareAndSetLong(address, mark, MarkWord.withLockBits(mark, lockBits))) {
                return MarkWord.lockBits(mark);
            }
        }
    }

    /** What a stale reference leads to may look locked, and nobody would ever release it. */
    private void requireObject(long address) {
        memory.requireOpen();
        long mark = accessor.model().mark(address);
        accessor.types().get(MarkWord.isForwarded(mark) ? 0 : accessor.model().typePointer(address, mark), address);
    }

    private void sweep(IntUnaryOperator fate) {
        if (table.isEmpty()) {
            return;
        }
        Map<Integer, Monitor> moved = new ConcurrentHashMap<>();
        for (Monitor monitor : table.values()) {
            monitor.ref = fate.applyAsInt(monitor.ref);
            if (monitor.ref != Heap.NULL) {
                moved.put(monitor.ref, monitor);
            }
        }
        table = moved;
    }
}
