package dev.heaplab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Threads that are started once, and then run any number of tasks together. The first failure of a member stops the
 * others at their next {@link #checkpoint} or {@link #pause}, and is thrown to the caller. One thread uses a team.
 */
public final class Team implements AutoCloseable {
    private static final int SPINS_BEFORE_YIELD = 256;

    private final boolean callerIsMember;
    private final int spins;
    private final ThreadFactory factory;
    private final Phaser barrier;
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    /** Published by the barrier. */
    private IntConsumer task = _ -> {};

    /** A team whose member 0 is the calling thread, so that a team of one costs no hand-over. */
    public Team(int size) {
        this(size, Thread::new, true);
    }

    /** A team whose members all come from {@code factory}. The caller sleeps while they work. */
    public Team(int size, ThreadFactory factory) {
        this(size, factory, false);
    }

    private Team(int size, ThreadFactory factory, boolean callerIsMember) {
        this.callerIsMember = callerIsMember;
        this.factory = factory;
        this.spins = size > Runtime.getRuntime().availableProcessors() ? 0 : SPINS_BEFORE_YIELD;
        this.barrier = new Phaser(callerIsMember ? size : size + 1);
        for (int i = callerIsMember ? 1 : 0; i < size; i++) {
            int member = i;
            threads.add(start(() -> serve(member)));
        }
    }

    /** Runs a task on every member, given its number, and returns when all have ended. */
    public void run(IntConsumer task) {
        this.task = task;
        failure.set(null);
        barrier.arriveAndAwaitAdvance();
        if (callerIsMember) {
            attempt(() -> task.accept(0));
        }
        barrier.arriveAndAwaitAdvance();
        switch (failure.get()) {
            case null -> {}
            case RuntimeException e -> throw e;
            case Error e -> throw e;
            case Throwable e -> throw new IllegalStateException(e);
        }
    }

    /** Lets a member have a new thread do some of its task, and waits until that thread has exited. */
    public void runOnNewThread(Runnable part) {
        join(start(() -> attempt(part)));
        checkpoint();
    }

    /** Ends the calling member's task if another member has failed. */
    public void checkpoint() {
        if (failure.get() != null) {
            throw new CancellationException("another thread failed");
        }
    }

    /** One step of waiting for another member, counted from 0. Yields at once if threads outnumber cores. */
    @SuppressWarnings("ThreadPriorityCheck") // The member that is waited for may need this core.
    public void pause(long step) {
        if (step < spins) {
            Thread.onSpinWait();
        } else {
            checkpoint();
            Thread.yield();
        }
    }

    @Override
    public void close() {
        barrier.forceTermination();
        threads.forEach(Team::join);
        task = _ -> {};
    }

    private void serve(int member) {
        while (barrier.arriveAndAwaitAdvance() >= 0) {
            attempt(() -> task.accept(member));
            barrier.arriveAndAwaitAdvance();
        }
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (Throwable e) {
            failure.compareAndSet(null, e);
        }
    }

    private Thread start(Runnable work) {
        Thread thread = factory.newThread(work);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for " + thread, e);
        }
    }
}
