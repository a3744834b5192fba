package dev.heaplab.verdict;

/** Context for a failure, which its {@link Counterexample} shows. */
public final class Note extends Exception {
    private static final long serialVersionUID = 1;

    private Note(String message) {
        super(message, null, false, false);
    }

    public static void add(Throwable failure, String text) {
        failure.addSuppressed(new Note(text));
    }

    /** Adds a heading with indented lines under it. */
    public static void add(Throwable failure, String heading, Iterable<String> lines) {
        add(failure, heading + ":\n    " + String.join("\n    ", lines));
    }
}
