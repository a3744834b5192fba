package dev.heaplab.blocks.peer;

/** A thread's handle on a C allocator. Each library has a subclass, which makes its functions constants. */
abstract class MallocBlocks extends RawBlocks {
    MallocBlocks(long[] addresses) {
        super(addresses);
    }

    /** Must return a {@code static final} field. */
    abstract Malloc library();

    @Override
    public final void allocate(int slot, long sizeBytes) {
        keep(slot, Malloc.call(library().malloc(), sizeBytes), sizeBytes);
    }

    @Override
    public final void allocateZeroed(int slot, long sizeBytes) {
        keep(slot, Malloc.call(library().calloc(), 1, sizeBytes), sizeBytes);
    }

    /** Some libraries refuse an alignment below that of a pointer. */
    @Override
    public final void allocateAligned(int slot, long sizeBytes, long alignment) {
        keep(slot, Malloc.call(library().memalign(), Math.max(alignment, Long.BYTES), sizeBytes), sizeBytes);
    }

    /** In C, a size of 0 may free the block. */
    @Override
    public final void reallocate(int slot, long sizeBytes) {
        keep(slot, Malloc.call(library().realloc(), address(slot), Math.max(1, sizeBytes)), sizeBytes);
    }

    @Override
    public final void free(int slot) {
        Malloc.run(library().free(), take(slot));
    }

    @Override
    public final long usableSize(int slot) {
        return Malloc.call(library().usableSize(), address(slot));
    }
}
