package dev.heaplab.heap;

/** An invariant of the heap does not hold. The message names it, the object, and the path to that from a root. */
public final class BrokenHeapException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BrokenHeapException(String message) {
        super(message);
    }

    BrokenHeapException(String message, Throwable cause) {
        super(message, cause);
    }
}
