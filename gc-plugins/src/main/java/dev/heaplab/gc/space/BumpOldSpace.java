package dev.heaplab.gc.space;

import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.gc.trace.Evacuator;
import dev.heaplab.gc.trace.Extent;

/** A {@link BumpSpace} as an old generation, with a promotion buffer for each GC thread. */
record BumpOldSpace(HeapContext heap, BumpSpace space) implements OldSpace {
    @Override
    public BumpLane.Source promotionTarget() {
        return Evacuator.buffered(heap, space.region());
    }

    @Override
    public long allocate(long sizeBytes, Counters counters) {
        return space.region().claim(sizeBytes, counters);
    }

    @Override
    public Extent extent() {
        return new Extent(space.occupied().start(), space.heldEnd());
    }

    @Override
    public long usedBytes() {
        return space.occupied().bytes();
    }

    @Override
    public boolean contains(long address) {
        return space.occupied().contains(address);
    }

    @Override
    public void endAt(long address) {
        space.endAt(address);
    }

    @Override
    public void restartAt(long top) {
        space.restartAt(top);
    }
}
