package dev.heaplab.contract;

import dev.heaplab.verdict.ContractViolation;
import java.time.Duration;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Runs tasks on threads of their own under a watchdog, so that a hang is a failure with a thread dump. */
public final class Crew {
    /** For threads whose starter is itself under a watchdog. */
    static final Duration FOR_EVER = Duration.ofDays(365);

    private Crew() {}

    /**
     * Gives each thread its number, and waits for all. Throws the first failure. A thread that hangs is left behind, as
     * a daemon.
     */
    public static void run(int threads, Duration patience, IntConsumer task) {
        CompletionService<Integer> tasks = new ExecutorCompletionService<>(
                runnable -> Thread.ofPlatform().name("contract").daemon().start(runnable));
        for (int number = 0; number < threads; number++) {
            int own = number;
            var _ = tasks.submit(() -> task.accept(own), own);
        }
        long deadline = System.nanoTime() + patience.toNanos();
        Throwable first = null;
        for (int left = threads; left > 0; left--) {
            try {
                Future<Integer> ended = tasks.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (ended == null) {
                    first = first == null ? ContractViolation.hang(patience) : first;
                    break;
                }
                ended.get();
            } catch (ExecutionException e) {
                first = first == null ? e.getCause() : first;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException("interrupted while threads ran", e);
            }
        }
        if (first != null) {
            throw ContractViolation.unchecked(first);
        }
    }
}
