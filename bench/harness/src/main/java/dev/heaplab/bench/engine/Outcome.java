package dev.heaplab.bench.engine;

import dev.heaplab.bench.Figures;
import dev.heaplab.plugin.ConfigurationException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Objects;

/**
 * How one measurement ended.
 *
 * @param message the cause, unless it ended well
 * @param detail the stack trace or the last output behind the message
 */
public record Outcome(Status status, String message, String detail, Figures figures) implements Serializable {
    public enum Status {
        OK,
        OOM,
        TIMEOUT,
        FAILED,
        /** Bad input, or a pairing that cannot work. Stored as {@code failed}. */
        REFUSED;

        @Override
        public String toString() {
            return (this == REFUSED ? FAILED : this).name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isOk() {
        return status == Status.OK;
    }

    static Outcome of(Figures figures) {
        return new Outcome(Status.OK, "", "", figures);
    }

    static Outcome of(Status status, String message, String detail) {
        return new Outcome(status, message, detail, new Figures());
    }

    public static Outcome of(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        Throwable cause =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        String message = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        return switch (cause) {
            case OutOfMemoryError _ ->
                of(Status.OOM, "Out of memory: " + message + ". Try a larger --heap.", trace.toString());
            case ConfigurationException _ -> of(Status.REFUSED, message, trace.toString());
            default -> of(Status.FAILED, cause.toString(), trace.toString());
        };
    }
}
