package dev.heaplab.guest.classes;

/** A symbolic reference cannot be resolved. The guest hears of it only when it executes that reference. */
public final class LinkageFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String error;

    LinkageFailure(Class<? extends LinkageError> error, String message) {
        super(message, null, false, false);
        this.error = Descriptors.internalName(error);
    }

    /** The class of the error that the guest gets. */
    public String error() {
        return error;
    }
}
