package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.CountingLock;
import dev.heaplab.alloc.slab.SizeClasses;

/**
 * The free blocks that one thread has at hand, and the slow paths that move them in batches. It stays with its shard
 * when a thread finishes and another adopts it. Its lock keeps thieves out, and comes before any shard's.
 */
final class ThreadCache {
    private static final int FIRST_BATCH_BYTES = 1024;
    private static final int BATCH_BYTES = 8192;
    private static final int MAX_BATCH = 256;
    private static final int OUTBOX_BLOCKS = 512;
    /** A larger block has cache lines of its own, so a thread may reuse it whoever has its neighbours. */
    private static final int MAX_POSTED_BYTES = 128;
    /** When the allowance has been found spent this often, the stacks that have it give up half. */
    private static final int DENIALS_PER_DECAY = 1024;

    final Shard shard;
    final Router router;
    /** One for each class; then one that stays empty, for the sizes that have no class; and last the outbox. */
    final BlockStacks stacks;
    /** The stack of small blocks that other threads allocated and this one freed. */
    final int outbox;

    private final ShardedHeap heap;
    private final SizeClasses classes;
    private final CountingLock lock = new CountingLock();
    /** For each class, the size of the last refill. It starts small, so that a class seldom used strands little. */
    private final int[] batches;
    /** For each class, the blocks spilled since the last refill: a larger stack would have kept them. */
    private final long[] spilled;
    /** What the stacks may still grow by, beyond their base capacity. */
    private long allowanceBytes;

    private int denials;

    ThreadCache(ShardedHeap heap, Shard shard) {
        this.heap = heap;
        this.classes = heap.classes;
        this.shard = shard;
        this.router = new Router(heap, shard);
        this.outbox = classes.count() + 1;
        this.stacks = new BlockStacks(outbox + 1);
        this.batches = new int[classes.count()];
        this.spilled = new long[classes.count()];
        this.allowanceBytes = heap.cacheBytes;
    }

    /** Where a block goes that another thread allocated. */
    int stackForForeign(int sizeClass) {
        return classes.blockBytes(sizeClass) <= MAX_POSTED_BYTES ? outbox : sizeClass;
    }

    /**
     * A block of a class whose stack had none, or 0. This is one long method, because the JIT would inline a short one
     * into the fast path, and all that it calls with it.
     */
    long refill(int sizeClass, Counters counters) {
        for (boolean insists = false; ; insists = true) {
            lock.lock(counters);
            try {
                prepare(sizeClass);
                if (stacks.size(sizeClass) == 0) {
                    counters.refills++;
                    stacks.refill(sizeClass, batches[sizeClass], router.filler(sizeClass, insists));
                }
                long address = stacks.pop(sizeClass);
                if (address != 0 || insists) {
                    return address;
                }
            } finally {
                lock.unlock();
            }
            heap.reclaim(this, counters);
        }
    }

    /** Caches a block whose stack was full. */
    void overflow(int stack, long address, Counters counters) {
        lock.lock(counters);
        try {
            if (stack == outbox) {
                post();
            } else {
                spillHalf(stack);
            }
            stacks.push(stack, address);
        } finally {
            lock.unlock();
        }
    }

    /** For the owner: returns every cached block, and has the shards that it sent blocks to give back empty pages. */
    void flush(Counters counters) {
        lock.lock(counters);
        try {
            for (int stack = 0; stack <= outbox; stack++) {
                stacks.spill(stack, 0, router.mostlyLocal);
            }
            router.settle();
        } finally {
            lock.unlock();
        }
    }

    /** For another thread: frees every cached block. */
    void plunder(Router thief, Counters counters) {
        lock.lock(counters);
        try {
            stacks.steal(_ -> thief.remote);
        } finally {
            lock.unlock();
        }
    }

    private void post() {
        stacks.spill(outbox, 0, router.remote);
        if (stacks.capacity(outbox) == 0) {
            stacks.capacity(outbox, OUTBOX_BLOCKS);
        }
    }

    private void spillHalf(int sizeClass) {
        int capacity = stacks.capacity(sizeClass);
        spilled[sizeClass] += capacity - capacity / 2;
        // When more is being freed than any cache could keep, cached blocks would only pin their pages.
        boolean isDraining = spilled[sizeClass] * classes.blockBytes(sizeClass) > heap.cacheBytes;
        if (capacity == 0 || (isDraining && grownBytes(sizeClass) > 0)) {
            resize(sizeClass, baseCapacity(sizeClass));
        }
        stacks.spill(sizeClass, stacks.capacity(sizeClass) / 2, router.mostlyLocal);
    }

    /** Sizes a stack and its next batch. */
    private void prepare(int sizeClass) {
        if (stacks.capacity(sizeClass) == 0) {
            resize(sizeClass, baseCapacity(sizeClass));
        }
        if (spilled[sizeClass] > 0) {
            grow(sizeClass);
        }
        if (batches[sizeClass] < fullBatch(sizeClass)) {
            int firstBatch = Math.ceilDiv(FIRST_BATCH_BYTES, classes.blockBytes(sizeClass));
            batches[sizeClass] = Math.min(fullBatch(sizeClass), Math.max(firstBatch, 2 * batches[sizeClass]));
        }
    }

    private void grow(int sizeClass) {
        long wantedBytes = spilled[sizeClass] * classes.blockBytes(sizeClass);
        if (wantedBytes <= allowanceBytes) {
            resize(sizeClass, stacks.capacity(sizeClass) + (int) spilled[sizeClass]);
        } else if (wantedBytes <= heap.cacheBytes && ++denials % DENIALS_PER_DECAY == 0) {
            for (int other = 0; other < classes.count(); other++) {
                if (grownBytes(other) > 0) {
                    resize(other, (stacks.capacity(other) + baseCapacity(other)) / 2);
                }
            }
        }
        spilled[sizeClass] = 0;
    }

    private void resize(int sizeClass, int capacity) {
        allowanceBytes += grownBytes(sizeClass);
        stacks.spill(sizeClass, capacity, router.mostlyLocal);
        stacks.capacity(sizeClass, capacity);
        allowanceBytes -= grownBytes(sizeClass);
    }

    private long grownBytes(int sizeClass) {
        return (long) Math.max(0, stacks.capacity(sizeClass) - baseCapacity(sizeClass)) * classes.blockBytes(sizeClass);
    }

    private int baseCapacity(int sizeClass) {
        return 2 * fullBatch(sizeClass);
    }

    private int fullBatch(int sizeClass) {
        return Math.clamp(BATCH_BYTES / classes.blockBytes(sizeClass), 1, MAX_BATCH);
    }
}
