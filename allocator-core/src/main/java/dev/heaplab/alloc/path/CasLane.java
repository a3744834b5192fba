package dev.heaplab.alloc.path;

import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.SharedStrategy;
import dev.heaplab.alloc.Strategy;

/** Serves small blocks from shared lock-free stacks, and takes the strategy's lock when one is empty or full. */
final class CasLane extends LockedLane {
    private final CasStacks stacks;

    CasLane(SharedStrategy shared, CasStacks stacks, Counters counters) {
        super(shared, counters);
        this.stacks = stacks;
    }

    @Override
    public long allocate(long bytes) {
        long address = bytes <= MAX_CACHED_BYTES ? stacks.pop(bytes, counters) : 0;
        return address != 0 ? address : super.allocate(bytes);
    }

    @Override
    public void free(long address, long bytes) {
        if (bytes > MAX_CACHED_BYTES || !stacks.push(address, bytes, counters)) {
            super.free(address, bytes);
        }
    }

    @Override
    void releaseOwn(Strategy strategy) {
        for (int sizeClass = 0; sizeClass < SIZE_CLASSES; sizeClass++) {
            long bytes = classBytes(sizeClass);
            for (long block = stacks.popAll(bytes, counters); block != 0; ) {
                long next = stacks.next(block);
                strategy.free(block, bytes);
                block = next;
            }
        }
    }
}
