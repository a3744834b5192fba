package dev.heaplab.gc.space;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.gc.trace.Extent;
import java.util.function.Supplier;

/** A collector whose objects all lie in one extent, which mutators add to through the heap's path. */
public abstract class BumpCollector implements Collector {
    private final BumpLane.Source lanes;
    private final Supplier<Extent> occupied;

    protected BumpCollector(HeapContext heap, BumpRegion region, Supplier<Extent> occupied) {
        this.lanes = heap.path().share(region, heap.settings());
        this.occupied = occupied;
    }

    @Override
    public MutatorContext attach(BumpBuffer buffer, Counters counters) {
        return MutatorContext.of(lanes.attach(buffer, counters));
    }

    @Override
    public long usedBytes() {
        return occupied.get().bytes();
    }

    @Override
    public boolean contains(long address) {
        return occupied.get().contains(address);
    }
}
