package dev.heaplab.alloc;

/** An allocator that threads share. Each thread attaches, and works through a handle of its own. */
public interface Allocator {
    /** Every block is aligned to at least this. */
    long MIN_ALIGNMENT = 8;

    /** A handle for one thread at a time, which adds to {@code counters}. Thread-safe. */
    ThreadAllocator attach(Counters counters);

    /** Frees every block and gives every page back. Handles stay valid, and none may be in a call. */
    void reset();

    /** Checks every invariant, and throws one that names the first broken. No handle may be in a call. */
    void verify();
}
