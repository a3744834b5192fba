package dev.heaplab.blocks;

/** The subject could not meet a request. */
public final class Exhausted extends OutOfMemoryError {
    private static final long serialVersionUID = 1;

    public Exhausted(long sizeBytes) {
        super("no room for a block of " + sizeBytes + " bytes");
    }
}
