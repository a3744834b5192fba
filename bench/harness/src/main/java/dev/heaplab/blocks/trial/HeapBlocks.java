package dev.heaplab.blocks.trial;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.blocks.AddressedBlocks;
import dev.heaplab.memory.Memory;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A thread's handle on an allocator plugin. Blocks are written through the heap's checked {@link Memory}. */
class HeapBlocks extends AddressedBlocks {
    private static final AtomicReference<@Nullable Memory> FIRST_MEMORY = new AtomicReference<>();

    private final ThreadAllocator allocator;
    private final Memory memory;

    private HeapBlocks(long[] addresses, ThreadAllocator allocator, Memory memory) {
        super(addresses);
        this.allocator = allocator;
        this.memory = memory;
    }

    static HeapBlocks of(long[] addresses, ThreadAllocator allocator, Memory memory) {
        FIRST_MEMORY.compareAndSet(null, memory);
        return memory.equals(FIRST_MEMORY.get())
                ? new OnFirstHeap(addresses, allocator)
                : new HeapBlocks(addresses, allocator, memory);
    }

    Memory memory() {
        return memory;
    }

    @Override
    public final void allocate(int slot, long sizeBytes) {
        keep(slot, allocator.allocate(sizeBytes), sizeBytes);
    }

    @Override
    public final void allocateZeroed(int slot, long sizeBytes) {
        keep(slot, allocator.allocateZeroed(sizeBytes, Allocator.MIN_ALIGNMENT), sizeBytes);
    }

    @Override
    public final void allocateAligned(int slot, long sizeBytes, long alignment) {
        keep(slot, allocator.allocate(sizeBytes, alignment), sizeBytes);
    }

    @Override
    public final void reallocate(int slot, long sizeBytes) {
        keep(slot, allocator.reallocate(address(slot), sizeBytes, Allocator.MIN_ALIGNMENT), sizeBytes);
    }

    @Override
    public final void free(int slot) {
        allocator.free(take(slot));
    }

    @Override
    public final long usableSize(int slot) {
        return allocator.usableSize(address(slot));
    }

    @Override
    public final void close() {
        allocator.close();
    }

    @Override
    protected final byte getByte(long address) {
        return memory().getByte(address);
    }

    @Override
    protected final void putByte(long address, byte value) {
        memory().putByte(address, value);
    }

    @Override
    protected final void putInt(long address, int value) {
        memory().putInt(address, value);
    }

    @Override
    protected final void putLong(long address, long value) {
        memory().putLong(address, value);
    }

    @Override
    protected final void fillRange(long address, long bytes, byte value) {
        memory().fill(address, bytes, value);
    }

    /** A JVM's first heap is the one that is timed. As a constant it costs no loads, like the memory of a peer. */
    private static final class OnFirstHeap extends HeapBlocks {
        private static final Memory MEMORY = Objects.requireNonNull(FIRST_MEMORY.get());

        OnFirstHeap(long[] addresses, ThreadAllocator allocator) {
            super(addresses, allocator, MEMORY);
        }

        @Override
        Memory memory() {
            return MEMORY;
        }
    }
}
