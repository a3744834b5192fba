package dev.heaplab.alloc;

/** One thread's way to a shared {@link Strategy}. Calls are valid, and sizes are as the strategy sees them. */
public interface BlockLane extends AutoCloseable {
    /** Hands out the lanes of one allocator, until it is reset. Thread-safe. */
    @FunctionalInterface
    interface Source {
        BlockLane attach(Counters counters);

        /** As {@link Strategy#blockBytes}. */
        default long blockBytes(long bytes) {
            return bytes;
        }

        /** As {@link Allocator#verify}. */
        default void verify() {}
    }

    /** A block, or 0 if there is no room even with the blocks that the path has cached. */
    long allocate(long bytes);

    void free(long address, long bytes);

    /** As {@link Strategy#resize}. */
    boolean resize(long address, long oldBytes, long newBytes);

    /** Returns cached blocks to the strategy, and has it trim. */
    void flush();

    /** Flushes for the last time. */
    @Override
    default void close() {
        flush();
    }
}
