package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.LinkageFailure;
import org.jspecify.annotations.Nullable;

/**
 * An exception that the runtime raises. It becomes an object only when a handler is reached, so raising one is no
 * safepoint.
 */
public final class Fault extends GuestException {
    private static final long serialVersionUID = 1;

    private final String className;
    private final transient Backtrace trace;
    private final @Nullable Fault reason;

    Fault(String className, @Nullable String message, Backtrace trace, @Nullable Fault reason) {
        super(message);
        this.className = className;
        this.trace = trace;
        this.reason = reason;
    }

    public static Fault of(Class<? extends Throwable> type, @Nullable String message) {
        return named(Descriptors.internalName(type), message);
    }

    public static Fault of(LinkageFailure failure) {
        String missing = failure.missingClass();
        return new Fault(
                failure.error(),
                failure.getMessage(),
                Backtrace.capture(),
                missing == null ? null : of(ClassNotFoundException.class, missing.replace('/', '.')));
    }

    public static Fault named(String className, @Nullable String message) {
        return new Fault(className, message, Backtrace.capture(), null);
    }

    public static Fault nullPointer() {
        return of(NullPointerException.class, null);
    }

    public static Fault outOfMemory(String area) {
        return of(OutOfMemoryError.class, area);
    }

    static Fault stackOverflow() {
        return of(StackOverflowError.class, null);
    }

    public static Fault outOfBounds(int index, int length) {
        return of(ArrayIndexOutOfBoundsException.class, "Index " + index + " out of bounds for length " + length);
    }

    boolean isNullInHiddenFrame() {
        return className.equals(Descriptors.internalName(NullPointerException.class))
                && !trace.locations().isEmpty()
                && trace.locations().getFirst().isHidden();
    }

    String className() {
        return className;
    }

    Backtrace trace() {
        return trace;
    }

    @Nullable
    Fault reason() {
        return reason;
    }

    /** The text that {@code printStackTrace} would give. */
    public String describe() {
        return className.replace('/', '.') + (getMessage() == null ? "" : ": " + getMessage()) + "\n" + trace.visible();
    }
}
