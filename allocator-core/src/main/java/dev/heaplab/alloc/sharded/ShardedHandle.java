package dev.heaplab.alloc.sharded;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.AbstractThreadAllocator;
import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.slab.SizeClasses;
import dev.heaplab.alloc.slab.SlabMap;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;

/** The fast paths: an allocation pops a stack and marks the block live, and a free does the reverse. */
final class ShardedHandle extends AbstractThreadAllocator {
    private static final int CLOSED = -1 << 16;
    private static final int OUTBOX_BYTES = 64 * 1024;

    private final ShardedHeap heap;
    private final SizeClasses classes;
    private final ThreadCache cache;
    private final Counters counters;
    // Copies, which save the fast paths a load.
    private final Memory states;
    private final BlockStacks stacks;
    private final byte[] classHints;
    // Closing leaves no size and no block that match, so the fast paths need no check for it.
    private byte[] classOfSize;
    private int tag;

    private int outboxBytes;

    ShardedHandle(ShardedHeap heap, ThreadCache cache, Counters counters) {
        super(heap.pages.memory());
        this.heap = heap;
        this.classes = heap.classes;
        this.cache = cache;
        this.counters = counters;
        this.states = heap.states;
        this.stacks = cache.stacks;
        this.tag = BlockStates.tagOf(cache.shard.index);
        this.classOfSize = heap.classOfSize;
        this.classHints = heap.map.classHints();
    }

    @Override
    public long allocate(long sizeBytes) {
        byte[] table = classOfSize;
        long index = (sizeBytes - 1) >>> 3;
        return index < table.length
                ? allocateSmall(table[(int) index])
                : allocateAnyhow(sizeBytes, Allocator.MIN_ALIGNMENT, false);
    }

    @Override
    public long allocate(long sizeBytes, long alignment) {
        return alignment == Allocator.MIN_ALIGNMENT ? allocate(sizeBytes) : allocateAnyhow(sizeBytes, alignment, false);
    }

    @Override
    public long allocateZeroed(long sizeBytes, long alignment) {
        return sizeBytes <= classes.maxBytes()
                ? super.allocateZeroed(sizeBytes, alignment)
                : allocateAnyhow(sizeBytes, alignment, true);
    }

    @Override
    public void free(long address) {
        int label = BlockStates.label(states, address);
        // The label has the class too, but it is often a cache miss, and the next call would wait for it.
        int sizeClass = SlabMap.likelyClass(classHints, address);
        if ((label ^ tag) == sizeClass) {
            freeLocal(address, sizeClass);
        } else if (address != 0) {
            freeAnyhow(address, label);
        }
    }

    @Override
    public long usableSize(long address) {
        int label = BlockStates.label(states, address);
        return BlockStates.isLive(label)
                ? classes.blockBytes(BlockStates.sizeClass(label))
                : heap.large.usableSize(address);
    }

    @Override
    protected boolean resize(long address, long usableBytes, long sizeBytes) {
        requireOpen();
        if (BlockStates.isLive(BlockStates.label(states, address))) {
            return sizeBytes <= usableBytes && usableBytes <= Math.max(2 * sizeBytes, SizeClasses.MIN_BYTES);
        }
        return sizeBytes >= Math.min(PAGE_BYTES, classes.maxBytes())
                && heap.large.resize(address, usableBytes, sizeBytes, counters);
    }

    @Override
    public void flush() {
        requireOpen();
        cache.flush(counters);
    }

    @Override
    public void close() {
        if (tag != CLOSED) {
            if (!memory.isClosed()) {
                flush();
            }
            tag = CLOSED;
            classOfSize = new byte[0];
            heap.abandon(cache);
        }
    }

    /** Serves any request. Only a large block is zeroed here. */
    private long allocateAnyhow(long sizeBytes, long alignment, boolean zeroed) {
        requireOpen();
        Alignment.requirePowerOfTwo(alignment);
        if (!isPossible(sizeBytes) || !isPossible(alignment)) {
            return 0;
        }
        if (sizeBytes <= classes.maxBytes() && alignment <= PAGE_BYTES) {
            // Slabs start on pages, so a class that is a multiple of the alignment has only aligned blocks.
            for (int sizeClass = classes.classOf(sizeBytes); sizeClass < classes.count(); sizeClass++) {
                if ((classes.blockBytes(sizeClass) & (alignment - 1)) == 0) {
                    return allocateSmall(sizeClass);
                }
            }
        }
        long address = heap.large.allocate(sizeBytes, alignment, zeroed, cache.shard, counters);
        if (address == 0) {
            heap.reclaim(cache, counters);
            address = heap.large.allocate(sizeBytes, alignment, zeroed, cache.shard, counters);
        }
        return address;
    }

    private long allocateSmall(int sizeClass) {
        long address = stacks.pop(sizeClass);
        if (address == 0 && (address = cache.refill(sizeClass, counters)) == 0) {
            return 0;
        }
        BlockStates.markLive(states, address, tag | sizeClass);
        return address;
    }

    private void freeLocal(long address, int sizeClass) {
        // Marked first: once it is pushed, a thief may hand the block to another thread.
        BlockStates.markFree(states, address);
        if (!stacks.push(sizeClass, address)) {
            cache.overflow(sizeClass, address, counters);
        }
    }

    private void freeAnyhow(long address, int label) {
        requireOpen();
        int sizeClass = BlockStates.sizeClass(label);
        if (!BlockStates.isLive(label)) {
            heap.large.free(address, cache.shard, counters);
        } else if (label == (tag | sizeClass)) {
            freeLocal(address, sizeClass);
        } else {
            BlockStates.markFree(states, address);
            outboxBytes += classes.blockBytes(sizeClass);
            if (outboxBytes > OUTBOX_BYTES || !stacks.push(cache.outbox, address)) {
                outboxBytes = 0;
                cache.post(address, counters);
            }
        }
    }

    private void requireOpen() {
        if (tag == CLOSED) {
            throw new IllegalStateException("this handle is closed");
        }
    }
}
