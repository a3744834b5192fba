package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.BlockStack;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.CountingLock;
import dev.heaplab.alloc.slab.SizeClasses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The free blocks that one thread has at hand, and the slow paths that move them in batches. It stays with its shard
 * when a thread finishes and another adopts it. Its lock keeps thieves out, and comes before any shard's.
 */
final class ThreadCache {
    /** Sizes up to this find their bin in one step. */
    private static final int DIRECT_BYTES = 4096;

    private static final int OUTBOX_BLOCKS = 512;
    /** When the allowance has been found spent this often, the bins that have it give up half. */
    private static final int DENIALS_PER_DECAY = 1024;

    final Shard shard;
    final Router router;
    final int tag;
    /** By class. */
    final Bin[] bins;
    /** By size in units of 8 bytes. The first is always empty, because small negative sizes round to it. */
    final Bin[] binOfGranules;
    /** Blocks that other threads allocated and this one freed. */
    final BlockStack outbox = new BlockStack();

    private final ShardedHeap heap;
    private final CountingLock lock = new CountingLock();
    private final List<BlockStack> stacks;
    private long allowanceBytes;
    private int denials;

    ThreadCache(ShardedHeap heap, Shard shard) {
        SizeClasses classes = heap.classes;
        this.heap = heap;
        this.shard = shard;
        this.router = new Router(heap, shard);
        this.tag = BlockStates.tagOf(shard.index);
        this.allowanceBytes = heap.cacheBytes;
        this.binOfGranules = new Bin[Math.min(DIRECT_BYTES, classes.maxBytes()) / 8 + 1];
        binOfGranules[0] = new Bin(0, SizeClasses.MIN_BYTES);
        this.bins = new Bin[classes.count()];
        Arrays.setAll(bins, sizeClass -> new Bin(tag | sizeClass, classes.blockBytes(sizeClass)));
        for (int granules = 1; granules < binOfGranules.length; granules++) {
            binOfGranules[granules] = bins[classes.classOf(8L * granules)];
        }
        this.stacks = new ArrayList<>(Arrays.asList(bins));
        stacks.add(outbox);
    }

    List<BlockStack> stacks() {
        return stacks;
    }

    /** A block for a bin that had none, or 0. */
    long refill(Bin bin, Counters counters) {
        long address = refill(bin, false, counters);
        if (address == 0) {
            heap.reclaim(this, counters);
            address = refill(bin, true, counters);
        }
        return address;
    }

    /** Caches a block in a bin that was full. */
    void overflow(Bin bin, long address, Counters counters) {
        lock.lock(counters);
        try {
            int keep = bin.capacity() / 2;
            bin.spilled += Math.max(0, bin.size() - keep);
            if (bin.capacity() == 0 || (bin.spilled * bin.blockBytes > heap.cacheBytes && bin.grownBytes() > 0)) {
                // More is being freed than any cache could keep, and cached blocks would only pin their pages.
                resize(bin, bin.baseCapacity());
                keep = bin.capacity() / 2;
            }
            bin.spill(keep, router.mostlyLocal);
            bin.push(address);
        } finally {
            lock.unlock();
        }
    }

    /** Sends off the outbox, and puts a block in it. */
    void post(long address, Counters counters) {
        lock.lock(counters);
        try {
            outbox.spill(0, router.remote);
            if (outbox.capacity() == 0) {
                outbox.capacity(OUTBOX_BLOCKS);
            }
            outbox.push(address);
        } finally {
            lock.unlock();
        }
    }

    /** For the owner: returns every cached block, and has the shards that it sent blocks to give back empty pages. */
    void flush(Counters counters) {
        lock.lock(counters);
        try {
            for (Bin bin : bins) {
                bin.spill(0, router.mostlyLocal);
            }
            outbox.spill(0, router.remote);
            router.settle();
        } finally {
            lock.unlock();
        }
    }

    /** For another thread: frees every cached block. */
    void plunder(Router thief, Counters counters) {
        lock.lock(counters);
        try {
            // The owner may be popping or pushing beside these blocks, but never among them.
            BlockStack.stealAll(stacks, _ -> thief.remote);
        } finally {
            lock.unlock();
        }
    }

    private long refill(Bin bin, boolean insists, Counters counters) {
        lock.lock(counters);
        try {
            if (bin.capacity() == 0) {
                bin.capacity(bin.baseCapacity());
            }
            if (bin.spilled > 0) {
                grow(bin);
            }
            if (bin.size() == 0) {
                counters.refills++;
                bin.refill(bin.nextBatch(), router.filler(bin.sizeClass(), insists));
            }
            return bin.pop();
        } finally {
            lock.unlock();
        }
    }

    private void grow(Bin bin) {
        long wantedBytes = bin.spilled * bin.blockBytes;
        if (wantedBytes <= allowanceBytes) {
            resize(bin, bin.capacity() + (int) bin.spilled);
        } else if (wantedBytes <= heap.cacheBytes && ++denials % DENIALS_PER_DECAY == 0) {
            for (Bin other : bins) {
                if (other.grownBytes() > 0) {
                    resize(other, (other.capacity() + other.baseCapacity()) / 2);
                }
            }
        }
        bin.spilled = 0;
    }

    private void resize(Bin bin, int capacity) {
        allowanceBytes += bin.grownBytes();
        bin.spill(capacity, router.mostlyLocal);
        bin.capacity(capacity);
        allowanceBytes -= bin.grownBytes();
    }
}
