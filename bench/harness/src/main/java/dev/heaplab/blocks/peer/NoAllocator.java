package dev.heaplab.blocks.peer;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * The harness with no allocator behind it. A slot's block is a byte that is always its own, and a fill goes to a scratch
 * area that stays in cache, so a workload does all its own work, and next to nothing else.
 */
class NoAllocator extends RawBlocks {
    private static final long SCRATCH_BYTES = 64 * 1024;

    private final MemorySegment marks;
    private @Nullable MemorySegment scratch;

    /** {@code marks} has a word for each slot, and is shared by all threads. */
    NoAllocator(long[] addresses, MemorySegment marks) {
        super(addresses);
        this.marks = marks;
    }

    static MemorySegment marksFor(int slots) {
        return Arena.ofAuto().allocate((long) slots * Long.BYTES);
    }

    /** Stands for a call to the allocator, and returns its argument. */
    long call(long address) {
        return address;
    }

    @Override
    public final void allocate(int slot, long sizeBytes) {
        keep(slot, call(markOf(slot)), sizeBytes);
    }

    @Override
    public final void allocateZeroed(int slot, long sizeBytes) {
        allocate(slot, sizeBytes);
        mark(slot, (byte) 0);
    }

    @Override
    public final void allocateAligned(int slot, long sizeBytes, long alignment) {
        allocate(slot, sizeBytes);
    }

    @Override
    public final void reallocate(int slot, long sizeBytes) {
        allocate(slot, sizeBytes);
    }

    @Override
    public final void free(int slot) {
        call(take(slot));
    }

    @Override
    public final void fill(int slot, long sizeBytes, byte value) {
        if (scratch == null) {
            scratch = Arena.ofAuto().allocate(SCRATCH_BYTES);
        }
        long left = sizeBytes;
        for (; left > SCRATCH_BYTES; left -= SCRATCH_BYTES) {
            fillRange(scratch.address(), SCRATCH_BYTES, value);
        }
        fillBlock(scratch.address(), left, value);
        mark(slot, value);
    }

    /** The mark travels, since the slot that it leaves will be allocated again. */
    @Override
    public final void move(int from, int to) {
        putByte(markOf(to), mark(from));
        keep(from, markOf(to), 0);
        super.move(from, to);
    }

    @Override
    public final void exchange(int own, int shared) {
        byte mark = mark(own);
        super.exchange(own, shared);
        keep(own, markOf(own), 0);
        mark(own, mark);
    }

    @Override
    public final long usableSize(int slot) {
        return 0;
    }

    private long markOf(int slot) {
        return marks.address() + (long) slot * Long.BYTES;
    }
}
