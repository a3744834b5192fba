package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.BlockStack;

/** A thread's cached blocks of one class. */
final class Bin extends BlockStack {
    private static final int FIRST_BATCH_BYTES = 1024;
    private static final int BATCH_BYTES = 8192;
    private static final int MAX_BATCH = 256;

    /** What {@link BlockStates} records for the blocks that this bin hands out. */
    final int label;

    final int blockBytes;
    /** Blocks spilled since the last refill. A refill after a spill shows that a larger bin would have kept them. */
    long spilled;

    private int batch;

    Bin(int label, int blockBytes) {
        this.label = label;
        this.blockBytes = blockBytes;
    }

    int sizeClass() {
        return BlockStates.sizeClass(label);
    }

    /** The capacity that costs nothing of the cache's allowance: two batches. */
    int baseCapacity() {
        return 2 * fullBatch();
    }

    /** The bytes of the cache's allowance that this bin has. */
    long grownBytes() {
        return (long) Math.max(0, capacity() - baseCapacity()) * blockBytes;
    }

    /** The size of the next refill. It starts small, so that a class that is seldom used strands little. */
    int nextBatch() {
        batch = Math.min(fullBatch(), Math.max(2 * batch, Math.ceilDiv(FIRST_BATCH_BYTES, blockBytes)));
        return batch;
    }

    private int fullBatch() {
        return Math.clamp(BATCH_BYTES / blockBytes, 1, MAX_BATCH);
    }
}
