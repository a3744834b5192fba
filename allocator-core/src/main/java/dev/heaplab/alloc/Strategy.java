package dev.heaplab.alloc;

/**
 * Decides where blocks go. A strategy is single-threaded, and sees only valid calls: the framework shares it through a
 * path, checks addresses, remembers sizes, aligns, zeroes and copies. Sizes here are multiples of 8, at least {@link
 * #MIN_BLOCK_BYTES}, no more than the page source's range, and include the framework's 8-byte header.
 */
public interface Strategy {
    long MIN_BLOCK_BYTES = 16;

    /** An 8-byte-aligned block in pages held from the page source, or 0 if there is no room. */
    long allocate(long bytes);

    /** Takes back a block, with the size that it was allocated with or resized to. */
    void free(long address, long bytes);

    /** The size that a request really takes, and that the other methods then get. Any thread calls it, unlocked. */
    default long blockBytes(long bytes) {
        return bytes;
    }

    /** Resizes a block in place, or returns false. */
    default boolean resize(long address, long oldBytes, long newBytes) {
        return false;
    }

    /** Gives back the pages that hold no block. Called on a flush, and before exhaustion is reported. */
    default void trim() {}

    /** Throws an {@link IllegalStateException} that names the first broken invariant. Changes nothing. */
    default void verify() {}
}
