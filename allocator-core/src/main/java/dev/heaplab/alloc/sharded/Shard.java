package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.CountingLock;
import dev.heaplab.alloc.slab.PageCache;
import dev.heaplab.alloc.slab.Slab;
import dev.heaplab.alloc.slab.Slabs;

/**
 * The slabs of one thread. Its lock is taken once for a batch, by the owner or by a thread that stands in for an absent
 * one. No thread holds two shards' locks.
 */
final class Shard extends Slabs {
    final int index;
    final RemoteChannel channel;
    /** The owner has finished or is not draining, so others free into these slabs directly and allocate from them. */
    volatile boolean unattended;

    private final ShardedHeap heap;
    private final CountingLock lock = new CountingLock();
    private final boolean[] offered;
    private final BlockStacks.Sink receiver = this::receive;
    private Counters holder = new Counters();
    private long receivedBlocks;

    Shard(ShardedHeap heap, int index, PageCache pageCache, RemoteChannel channel) {
        super(heap.classes, heap.map, pageCache);
        this.heap = heap;
        this.index = index;
        this.channel = channel;
        this.offered = new boolean[heap.classes.count()];
    }

    /** For the owner: takes free blocks, from a new slab if there are none and {@code mayGrow}. */
    int refill(int sizeClass, long[] blocks, int from, int to, boolean mayGrow, Counters counters) {
        lock(counters);
        try {
            attend();
            boolean available = hasFree(sizeClass) || (mayGrow && grow(sizeClass, counters));
            return available ? take(sizeClass, blocks, from, to) : from;
        } finally {
            lock.unlock();
        }
    }

    /** For another thread: takes free blocks if the owner is absent, or if it {@code insists}. */
    int lend(int sizeClass, long[] blocks, int from, int to, boolean insists, Counters counters) {
        lock(counters);
        try {
            int end = unattended || insists ? take(sizeClass, blocks, from, to) : from;
            if (offered[sizeClass] && !(unattended && hasFree(sizeClass))) {
                offered[sizeClass] = false;
                heap.lenders(sizeClass).remove(this);
            }
            return end;
        } finally {
            lock.unlock();
        }
    }

    /** For the owner: as {@link #give}. */
    int takeBack(long[] blocks, int from, int to, Counters counters) {
        lock(counters);
        try {
            return give(blocks, from, to, counters);
        } finally {
            lock.unlock();
        }
    }

    /** Frees these blocks and those in the channel, gives back empty pages, and offers the rest to other threads. */
    void standIn(long[] blocks, int from, int to, Counters counters) {
        lock(counters);
        try {
            unattended = true;
            give(blocks, from, to, counters);
            channel.drain(receiver);
            pageCache().flush(counters);
            for (int sizeClass = 0; sizeClass < offered.length; sizeClass++) {
                if (!offered[sizeClass] && hasFree(sizeClass)) {
                    offered[sizeClass] = true;
                    heap.lenders(sizeClass).add(this);
                }
            }
        } finally {
            lock.unlock();
        }
    }

    void standIn(Counters counters) {
        standIn(ShardedHeap.NO_BLOCKS, 0, 0, counters);
    }

    long takeRun(long bytes, Counters counters) {
        lock(counters);
        try {
            attend();
            return pageCache().take(bytes, counters);
        } finally {
            lock.unlock();
        }
    }

    void giveRun(long address, long bytes, Counters counters) {
        lock(counters);
        try {
            pageCache().give(address, bytes, counters);
        } finally {
            lock.unlock();
        }
    }

    /** The blocks that have come out of the channel. */
    long receivedBlocks() {
        return receivedBlocks;
    }

    /** Forgets everything, while no handle is in a call. */
    void reset() {
        channel.drain((_, from, to) -> receivedBlocks += to - from);
        pageCache().flush(new Counters());
        clear();
    }

    @Override
    protected void added(Slab slab) {
        heap.tables.add(slab);
    }

    private void attend() {
        if (unattended) {
            unattended = false;
        }
        channel.drain(receiver);
    }

    @SuppressWarnings("ReferenceEquality") // Skips a store, and its card mark, on nearly every call.
    private void lock(Counters counters) {
        lock.lock(counters);
        if (holder != counters) {
            holder = counters;
        }
    }

    private void receive(long[] blocks, int from, int to) {
        receivedBlocks += to - from;
        give(blocks, from, to, holder);
    }
}
