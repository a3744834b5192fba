package dev.heaplab.contract;

/** Context for a failure, added to it as a suppressed exception. */
final class Note extends Exception {
    private static final long serialVersionUID = 1;

    Note(String message) {
        super(message, null, false, false);
    }
}
