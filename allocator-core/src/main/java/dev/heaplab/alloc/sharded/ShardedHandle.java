package dev.heaplab.alloc.sharded;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.AbstractThreadAllocator;
import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.slab.SizeClasses;
import dev.heaplab.memory.Alignment;
import dev.heaplab.plugin.Specialized;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The fast paths: an allocation pops a stack and marks the block live, and a free does the reverse. The class is {@link
 * Specialized} for a heap's tables.
 */
final class ShardedHandle extends AbstractThreadAllocator {
    private static final @Nullable BlockTables CONSTANT =
            Specialized.constant(MethodHandles.lookup(), BlockTables.class);

    private static final int CLOSED = -1;

    private final ShardedHeap heap;
    private final BlockTables tables;
    private final SizeClasses classes;
    private final ThreadCache cache;
    private final Counters counters;
    // Closing leaves stacks that are empty and a tag that no block has, so the fast paths need no check for it.
    private BlockStacks stacks;
    private int tag;

    ShardedHandle(ShardedHeap heap, ThreadCache cache, Counters counters) {
        super(heap.pages.memory());
        this.heap = heap;
        this.tables = heap.tables;
        this.classes = heap.classes;
        this.cache = cache;
        this.counters = counters;
        this.stacks = cache.stacks;
        this.tag = BlockTables.tagOfShard(cache.shard.index);
    }

    @Override
    public long allocate(long sizeBytes) {
        long address = stacks.pop(tables().classOfSize(sizeBytes));
        if (address == 0) {
            return allocateAnyhow(sizeBytes, Allocator.MIN_ALIGNMENT, false);
        }
        tables().markLive(address, tag);
        return address;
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

    /** Growth from one class to another is the common case, and needs each table only once. */
    @Override
    public long reallocate(long address, long sizeBytes, long alignment) {
        if (alignment == Allocator.MIN_ALIGNMENT && tables().tagAt(address) == tag) {
            int oldClass = tables().classAt(address);
            int newClass = tables().classOfSize(sizeBytes);
            long moved = newClass > oldClass ? stacks.pop(newClass) : 0;
            if (moved != 0) {
                tables().markLive(moved, tag);
                memory.copy(address, moved, classes.blockBytes(oldClass));
                release(address, oldClass);
                return moved;
            }
        }
        return super.reallocate(address, sizeBytes, alignment);
    }

    @Override
    public void free(long address) {
        int found = tables().tagAt(address);
        if (found == tag) {
            release(address, tables().classAt(address));
        } else if (address != 0) {
            freeOther(address, found);
        }
    }

    @Override
    public long usableSize(long address) {
        return tables().tagAt(address) == BlockTables.NOT_LIVE
                ? heap.large.usableSize(address)
                : classes.blockBytes(tables().classAt(address));
    }

    @Override
    protected boolean resize(long address, long usableBytes, long sizeBytes) {
        requireOpen();
        if (tables().tagAt(address) != BlockTables.NOT_LIVE) {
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
            stacks = new BlockStacks(classes.count() + 1);
            heap.abandon(cache);
        }
    }

    private BlockTables tables() {
        return CONSTANT != null ? CONSTANT : tables;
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
        tables().markLive(address, tag);
        return address;
    }

    private void freeOther(long address, int found) {
        requireOpen();
        if (found == BlockTables.NOT_LIVE) {
            heap.large.free(address, cache.shard, counters);
        } else {
            release(address, cache.stackForForeign(tables().classAt(address)));
        }
    }

    private void release(long address, int stack) {
        // Marked first: once it is pushed, a thief may hand the block to another thread.
        tables().markFree(address);
        if (!stacks.push(stack, address)) {
            cache.overflow(stack, address, counters);
        }
    }

    private void requireOpen() {
        if (tag == CLOSED) {
            throw new IllegalStateException("this handle is closed");
        }
    }
}
