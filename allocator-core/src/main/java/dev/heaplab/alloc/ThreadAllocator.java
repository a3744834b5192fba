package dev.heaplab.alloc;

import java.nio.ByteBuffer;

/**
 * One thread's handle on an {@link Allocator}. It is not thread-safe, but any handle may free any block. Exhaustion is
 * an ordinary result: the address 0, after which the allocator still works.
 */
public interface ThreadAllocator extends AutoCloseable {
    /** A block of at least {@code sizeBytes}, aligned to {@link Allocator#MIN_ALIGNMENT}; or 0. */
    long allocate(long sizeBytes);

    /** A block aligned to a power of two; or 0. */
    long allocate(long sizeBytes, long alignment);

    /** As {@link #allocate(long, long)}, with the first {@code sizeBytes} zero. */
    long allocateZeroed(long sizeBytes, long alignment);

    /**
     * Resizes a block, in place or by moving its contents to a block of this alignment. Address 0 allocates, and size 0
     * leaves a smallest block, so 0 always means exhaustion; the old block is then untouched.
     */
    long reallocate(long address, long sizeBytes, long alignment);

    /** Frees a block; 0 is ignored. Any other address that is not a live block throws, and changes nothing. */
    void free(long address);

    /** The bytes of a live block that may be used: at least as many as were asked for. */
    long usableSize(long address);

    /** The usable bytes of a live block under 2 GiB, without copying. The buffer is good until the block is freed. */
    ByteBuffer buffer(long address);

    /** Returns whatever this handle has cached, so that other threads and the page source can have it. */
    void flush();

    /** Flushes and detaches. The handle's blocks stay live. */
    @Override
    void close();
}
