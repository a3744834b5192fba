package dev.heaplab.verdict;

import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A plugin differs from its shadow, or has broken a promise. The invariant says what should have held. */
public final class ContractViolation extends AssertionError {
    private static final long serialVersionUID = 1;

    public ContractViolation(String invariant, String detail) {
        super("broken invariant \"" + invariant + "\": " + detail);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    public static void require(boolean holds, String invariant, String format, Object... arguments) {
        if (!holds) {
            throw new ContractViolation(invariant, format.formatted(arguments));
        }
    }

    /** For threads that have not ended in time, with the stack of each. */
    public static ContractViolation hang(Duration patience) {
        String dump = Thread.getAllStackTraces().entrySet().stream()
                .filter(entry -> Arrays.toString(entry.getValue()).contains("dev.heaplab."))
                .map(entry -> describe(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining("\n"));
        return new ContractViolation(
                "nothing hangs", "still running after %d ms. The threads:\n%s".formatted(patience.toMillis(), dump));
    }

    /** What another thread threw, for this one to throw. An error is thrown at once. */
    public static RuntimeException unchecked(@Nullable Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException exception ? exception : new IllegalStateException(failure);
    }

    private static String describe(Thread thread, StackTraceElement[] frames) {
        return Arrays.stream(frames)
                .map(frame -> "\n    at " + frame)
                .collect(Collectors.joining("", "\"" + thread.getName() + "\" " + thread.getState(), ""));
    }
}
