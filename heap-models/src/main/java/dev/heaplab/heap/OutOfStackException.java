package dev.heaplab.heap;

/** A mutator's stack is full, or there is no room for another stack. The heap stays usable. */
public final class OutOfStackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutOfStackException(String message) {
        super(message);
    }
}
