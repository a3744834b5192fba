package dev.heaplab.gc.trace;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One parallel job. The calling thread is worker 0, and must be able to do all of the work alone: helpers join as they
 * wake, and one that wakes too late is not waited for. So a short pause never pays for waking threads.
 */
public final class Gang {
    private static final Executor HELPERS = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("heaplab-gc-", 1).daemon().factory());

    private static final int CLOSED = Integer.MIN_VALUE;
    private static final int SPINS_BEFORE_YIELD = 256;

    private final int threads;
    private final IntConsumer work;
    /** The helpers that are at work, with {@link #CLOSED} once worker 0 has finished. */
    private final AtomicInteger inside = new AtomicInteger();

    private boolean recruited;
    private volatile @Nullable Throwable failure;

    /** @param work is given the worker's number, from 0 */
    public Gang(int threads, IntConsumer work) {
        this.threads = threads;
        this.work = work;
    }

    /** Works as worker 0, waits for the helpers that joined, and rethrows the first failure of any. */
    public void run() {
        attempt(0);
        inside.addAndGet(CLOSED);
        for (int spins = 0; inside.get() != CLOSED; spins++) {
            pause(spins);
        }
        switch (failure) {
            case null -> {}
            case Error e -> throw e;
            case RuntimeException e -> throw e;
            case Throwable e -> throw new IllegalStateException(e);
        }
    }

    /** Wakes the helpers, if that has not happened. Worker 0 calls this once it sees enough work. */
    public void recruit() {
        if (!recruited) {
            recruited = true;
            for (int worker = 1; worker < threads; worker++) {
                int number = worker;
                HELPERS.execute(() -> help(number));
            }
        }
    }

    /** Waits a moment for another worker, and throws if that may never come because one has failed. */
    public void awaitOthers(int spins) {
        if (failure != null) {
            throw new IllegalStateException("another worker failed");
        }
        pause(spins);
    }

    static void pause(int spins) {
        if (Integer.compareUnsigned(spins, SPINS_BEFORE_YIELD) < 0) {
            Thread.onSpinWait();
        } else {
            yieldCore();
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // With more workers than cores, the one that has work needs this core.
    private static void yieldCore() {
        Thread.yield();
    }

    private void help(int worker) {
        if (inside.getAndUpdate(count -> count < 0 ? count : count + 1) >= 0) {
            attempt(worker);
            inside.decrementAndGet();
        }
    }

    private void attempt(int worker) {
        try {
            work.accept(worker);
        } catch (Throwable e) {
            synchronized (this) {
                if (failure == null) {
                    failure = e;
                }
            }
        }
    }
}
