package dev.heaplab.alloc.contract;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Runs a task on several threads, and reports the first failure, or that they never finished. */
final class Threads {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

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
            outcome.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new AssertionError("on one of " + count + " threads: " + e.getCause(), e.getCause());
        } catch (TimeoutException e) {
            throw new AssertionError("the threads did not finish in " + PATIENCE.toSeconds() + " s", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted", e);
        } finally {
            threads.forEach(Thread::interrupt);
        }
    }
}
