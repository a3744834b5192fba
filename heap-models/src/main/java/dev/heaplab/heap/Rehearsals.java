package dev.heaplab.heap;

import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.memory.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Runs a collector's rehearsals on a thread of their own, so that the JIT has compiled its code by the first pause. They
 * start only once the heap begins to fill, so a program that allocates little pays nothing.
 */
final class Rehearsals {
    private static final int START_FRACTION = 32;
    private static final long MIN_START_BYTES = 3 * MIB;
    private static final int ROUNDS = 300;
    /** Rounds are slow while the JIT is busy, and then they must not take its core. */
    private static final int REST_PER_WORK = 3;

    private static final long MIN_REST_NANOS = 1_000_000;
    private static final long MAX_REST_NANOS = 20_000_000;

    private final Budget budget;
    private final Safepoints safepoints;
    private final List<Supplier<IntConsumer>> plays = new ArrayList<>();
    private volatile boolean waiting;
    private volatile boolean closed;

    Rehearsals(Budget budget, Safepoints safepoints) {
        this.budget = budget;
        this.safepoints = safepoints;
    }

    /** Only while the collector is created. */
    void add(Supplier<IntConsumer> play) {
        plays.add(play);
        waiting = true;
    }

    /** Called on mutators' slow path. */
    void startIfDue() {
        if (waiting && budget.heldBytes() >= Math.max(MIN_START_BYTES, budget.limitBytes() / START_FRACTION)) {
            start();
        }
    }

    /** Runs something that a round, which writes to the side tables, must not overlap. */
    synchronized void betweenRounds(Runnable work) {
        work.run();
    }

    /** Waits for the round under way, after which nothing touches the heap's memory. */
    synchronized void close() {
        closed = true;
    }

    private void start() {
        synchronized (plays) {
            if (waiting) {
                waiting = false;
                Thread.ofPlatform().name("heaplab-rehearsal").daemon().start(this::run);
            }
        }
    }

    private void run() {
        List<IntConsumer> started = new ArrayList<>();
        for (int round = 0; round < ROUNDS && !closed; round++) {
            long startNanos = System.nanoTime();
            // A real pause trains the same code, and needs the cores.
            if (!safepoints.isArmed()) {
                play(started, round);
            }
            LockSupport.parkNanos(
                    Math.clamp(REST_PER_WORK * (System.nanoTime() - startNanos), MIN_REST_NANOS, MAX_REST_NANOS));
        }
    }

    private synchronized void play(List<IntConsumer> started, int round) {
        for (int index = 0; index < plays.size() && !closed; index++) {
            if (index == started.size()) {
                started.add(plays.get(index).get());
            }
            started.get(index).accept(round);
        }
    }
}
