package dev.heaplab.heap;

/** An allocation did not fit, even after a full collection. The heap stays usable. */
public final class OutOfHeapException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutOfHeapException(long requestBytes, long usedBytes, long maxBytes) {
        super("the heap has no room for %d bytes, with %d of %d in use".formatted(requestBytes, usedBytes, maxBytes));
    }
}
