package dev.heaplab.alloc.sharded;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.AbstractThreadAllocator;
import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.slab.SizeClasses;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;

/** The fast paths: an allocation pops a bin and marks the block live, and a free does the reverse. */
final class ShardedHandle extends AbstractThreadAllocator {
    private static final Bin[] CLOSED = {};
    private static final int OUTBOX_BYTES = 64 * 1024;

    private final ShardedHeap heap;
    private final SizeClasses classes;
    private final ThreadCache cache;
    private final Counters counters;
    // Copies, which save the fast paths a load. Closing empties the arrays, so those paths need no check for it.
    private final Memory states;
    private final int tag;
    private Bin[] binOfGranules;
    private Bin[] bins;

    private int outboxBytes;

    ShardedHandle(ShardedHeap heap, ThreadCache cache, Counters counters) {
        super(heap.pages.memory());
        this.heap = heap;
        this.classes = heap.classes;
        this.cache = cache;
        this.counters = counters;
        this.states = heap.states;
        this.tag = cache.tag;
        this.binOfGranules = cache.binOfGranules;
        this.bins = cache.bins;
    }

    @Override
    public long allocate(long sizeBytes) {
        Bin[] table = binOfGranules;
        long granules = (sizeBytes + 7) >>> 3;
        if (granules < table.length) {
            Bin bin = table[(int) granules];
            long address = bin.pop();
            if (address != 0) {
                BlockStates.markLive(states, address, bin.label);
                return address;
            }
        }
        return allocateAnyhow(sizeBytes, Allocator.MIN_ALIGNMENT, false);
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
        Memory table = states;
        Bin[] own = bins;
        int label = BlockStates.label(table, address);
        int sizeClass = label ^ tag;
        if (sizeClass >= 0 && sizeClass < own.length) {
            // Marked first: once it is pushed, a thief may hand the block to another thread.
            BlockStates.markFree(table, address);
            if (!own[sizeClass].push(address)) {
                cache.overflow(own[sizeClass], address, counters);
            }
        } else if (address != 0) {
            freeForeign(address, label);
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
        if (bins.length > 0) {
            if (!memory.isClosed()) {
                flush();
            }
            bins = CLOSED;
            binOfGranules = CLOSED;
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
            for (int sizeClass = classes.classOf(sizeBytes); sizeClass < bins.length; sizeClass++) {
                Bin bin = bins[sizeClass];
                if ((bin.blockBytes & (alignment - 1)) == 0) {
                    return allocateFrom(bin);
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

    private long allocateFrom(Bin bin) {
        long address = bin.pop();
        if (address == 0) {
            address = cache.refill(bin, counters);
        }
        if (address != 0) {
            BlockStates.markLive(states, address, bin.label);
        }
        return address;
    }

    private void freeForeign(long address, int label) {
        requireOpen();
        if (!BlockStates.isLive(label)) {
            heap.large.free(address, cache.shard, counters);
            return;
        }
        BlockStates.markFree(states, address);
        outboxBytes += classes.blockBytes(BlockStates.sizeClass(label));
        if (outboxBytes > OUTBOX_BYTES || !cache.outbox.push(address)) {
            outboxBytes = 0;
            cache.post(address, counters);
        }
    }

    private void requireOpen() {
        if (bins.length == 0) {
            throw new IllegalStateException("this handle is closed");
        }
    }
}
