package dev.heaplab.blocks;

/**
 * One thread's handle on a {@link Subject}. Blocks are named by the slot that holds them, in one table that all threads
 * share, so a workload runs unchanged whether a block is an offset, a pointer or a Java object. A slot is used by one
 * thread at a time, except as {@link #move} and {@link #exchange} say. A request that cannot be met throws {@link
 * Exhausted}.
 */
public interface Blocks extends AutoCloseable {
    /** Allocates into an empty slot. */
    void allocate(int slot, long sizeBytes);

    void allocateZeroed(int slot, long sizeBytes);

    /** The alignment is a power of two. */
    void allocateAligned(int slot, long sizeBytes, long alignment);

    /** Resizes the block in a slot, and keeps its contents. */
    void reallocate(int slot, long sizeBytes);

    /** Frees a block and empties its slot. An empty slot is a free of null. */
    void free(int slot);

    /** Reads a block's first byte. */
    byte mark(int slot);

    /** Writes a block's first byte. */
    void mark(int slot, byte value);

    /** Writes the whole of a block, whose size this is. */
    void fill(int slot, long sizeBytes, byte value);

    /** Whether a slot holds a block, which another thread may be moving there. */
    boolean holds(int slot);

    /** Moves a block to an empty slot, and publishes it to whoever sees that the slot {@link #holds} it. */
    void move(int from, int to);

    /** Swaps the block in one of this thread's slots with that in a slot that any thread may exchange at once. */
    void exchange(int own, int shared);

    /** The address of a block, in the subject's own terms. */
    long address(int slot);

    /** The bytes that the subject has set aside for a block. */
    long usableSize(int slot);

    /** Detaches this thread. Its blocks stay live. */
    @Override
    void close();

    /** Allocates, and marks the block as its slot's own. */
    default void allocateMarked(int slot, long sizeBytes) {
        allocate(slot, sizeBytes);
        mark(slot, (byte) slot);
    }

    /** Frees a block that must still have the mark of its slot. */
    default void freeMarked(int slot) {
        expect(slot, (byte) slot);
        free(slot);
    }

    /** Fails unless a block's first byte is as expected. */
    default void expect(int slot, byte expected) {
        if (mark(slot) != expected) {
            throw new BrokenBlock(this, slot, expected);
        }
    }
}
