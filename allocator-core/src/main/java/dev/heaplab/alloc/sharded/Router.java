package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.slab.Slab;
import java.util.BitSet;

/** Moves one thread's batches of blocks to and from the right shards. Only that thread uses it. */
final class Router {
    /** Frees blocks of which most lie in the thread's own slabs. */
    final BlockStacks.Sink mostlyLocal = this::freeLocalFirst;
    /** Frees blocks of any shards. */
    final BlockStacks.Sink remote = this::freeByOwner;

    Counters counters = new Counters();
    /** The blocks that have gone into channels. */
    long sentBlocks;

    private final ShardedHeap heap;
    private final Shard home;
    private final BitSet sentTo = new BitSet();
    private final BlockStacks.Filler filler = this::fill;
    private int sizeClass;
    private boolean insists;

    Router(ShardedHeap heap, Shard home) {
        this.heap = heap;
        this.home = home;
    }

    /** Supplies blocks of a class; if it {@code insists}, from the slabs of threads that are present too. */
    BlockStacks.Filler filler(int wantedClass, boolean mustInsist) {
        sizeClass = wantedClass;
        insists = mustInsist;
        return filler;
    }

    /** Makes sure that no block of this thread's waits in a channel, and that its own shard keeps no empty page. */
    void settle() {
        for (int index = sentTo.nextSetBit(0); index >= 0; index = sentTo.nextSetBit(index + 1)) {
            heap.caches().get(index).shard.standIn(counters);
        }
        sentTo.clear();
        home.standIn(counters);
    }

    /** Own slabs first, then those of absent owners, and only then new pages. */
    private int fill(long[] blocks, int from, int to) {
        Shard lender = heap.lenders(sizeClass).peek();
        int end = home.refill(sizeClass, blocks, from, to, lender == null, counters);
        if (end == from && lender != null) {
            for (;
                    end == from && lender != null;
                    lender = heap.lenders(sizeClass).peek()) {
                end = lender.lend(sizeClass, blocks, from, to, false, counters);
            }
            end = end > from ? end : home.refill(sizeClass, blocks, from, to, true, counters);
        }
        for (int index = 0; insists && end == from && index < heap.caches().size(); index++) {
            end = heap.caches().get(index).shard.lend(sizeClass, blocks, from, to, true, counters);
        }
        return end;
    }

    private void freeLocalFirst(long[] blocks, int from, int to) {
        freeByOwner(blocks, from, home.takeBack(blocks, from, to, counters));
    }

    private void freeByOwner(long[] blocks, int from, int to) {
        for (int start = from; start < to; ) {
            Slab slab = heap.map.get(blocks[start]);
            Shard owner = (Shard) slab.owner();
            int end = start + 1;
            for (int at = end; at < to; at++) {
                long block = blocks[at];
                slab = slab.contains(block) ? slab : heap.map.get(block);
                if (owner.equals(slab.owner())) {
                    blocks[at] = blocks[end];
                    blocks[end++] = block;
                }
            }
            deliver(owner, blocks, start, end);
            start = end;
        }
    }

    private void deliver(Shard owner, long[] blocks, int from, int to) {
        if (owner.equals(home)) {
            home.takeBack(blocks, from, to, counters);
        } else if (!owner.unattended && owner.channel.send(blocks, from, to, counters)) {
            sentBlocks += to - from;
            sentTo.set(owner.index);
        } else {
            owner.standIn(blocks, from, to, counters);
        }
    }
}
