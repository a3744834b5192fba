package dev.heaplab.alloc;

/** One thread's way into a shared {@link BumpRegion}: the slow path behind that thread's {@link BumpBuffer}. */
public interface BumpLane extends AutoCloseable {
    /** Hands out the lanes of one region. Thread-safe. */
    @FunctionalInterface
    interface Source {
        /** A lane that may refill {@code buffer}; the thread tries the buffer first, and the lane when it fails. */
        BumpLane attach(BumpBuffer buffer, Counters counters);
    }

    /** Allocates a positive multiple of 8 bytes that did not fit the buffer, or returns 0. */
    long allocate(long bytes);

    /** Empties the buffer. This must happen before the region is collected or reset. */
    default void retire() {}

    /** Retires the buffer for good. */
    @Override
    default void close() {
        retire();
    }
}
