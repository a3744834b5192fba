package dev.heaplab.alloc.contract;

import dev.heaplab.verdict.Contract;
import dev.heaplab.verdict.ContractViolation;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Runs a task on several threads, and reports the first failure, or that they never finished. */
final class Threads {
    @FunctionalInterface
    interface Task {
        void run(int thread) throws InterruptedException;
    }

    private Threads() {}

    static void run(int count, Task task) {
        run(Thread.ofPlatform().daemon(), count, task);
    }

    static void run(Thread.Builder builder, int count, Task task) {
        CompletableFuture<Boolean> outcome = new CompletableFuture<>();
        AtomicInteger running = new AtomicInteger(count);
        var threads = IntStream.range(0, count)
                .mapToObj(index -> builder.start(() -> {
                    try {
                        task.run(index);
                        if (running.decrementAndGet() == 0) {
                            outcome.complete(true);
                        }
                    } catch (InterruptedException | RuntimeException | Error e) {
                        outcome.completeExceptionally(e);
                    }
                }))
                .toList();
        try {
            await(outcome, Contract.PATIENCE);
        } finally {
            threads.forEach(Thread::interrupt);
        }
    }

    /** Throws what the other thread threw. */
    static void await(Future<?> outcome, Duration patience) {
        try {
            outcome.get(patience.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw ContractViolation.unchecked(e.getCause());
        } catch (TimeoutException _) {
            throw ContractViolation.hang(patience);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted", e);
        }
    }
}
