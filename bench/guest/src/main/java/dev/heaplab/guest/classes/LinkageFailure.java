package dev.heaplab.guest.classes;

import org.jspecify.annotations.Nullable;

/** A symbolic reference cannot be resolved. The guest hears of it only when it executes that reference. */
public final class LinkageFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String error;

    private final @Nullable String missingClass;

    public LinkageFailure(Class<? extends LinkageError> error, String message) {
        this(error, message, null);
    }

    private LinkageFailure(Class<? extends LinkageError> error, String message, @Nullable String missingClass) {
        super(message, null, false, false);
        this.error = Descriptors.internalName(error);
        this.missingClass = missingClass;
    }

    static LinkageFailure missing(String name) {
        return new LinkageFailure(NoClassDefFoundError.class, name, name);
    }

    /** The class that has no class file, if that is what failed. */
    public @Nullable String missingClass() {
        return missingClass;
    }

    /** The class of the error that the guest gets. */
    public String error() {
        return error;
    }
}
