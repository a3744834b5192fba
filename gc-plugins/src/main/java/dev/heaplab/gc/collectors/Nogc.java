package dev.heaplab.gc.collectors;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.space.BumpSpace;
import java.util.Set;

/** Allocates until the heap is full: the baseline that has no cost of collection. */
public final class Nogc implements CollectorPlugin {
    @Override
    public String description() {
        return "bump allocation, and no collection";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.NEVER_COLLECTS, Trait.NEVER_MOVES, Trait.PINS);
    }

    @Override
    public Collector create(HeapContext heap) {
        BumpSpace space = new BumpSpace(heap.pages());
        BumpLane.Source lanes = heap.path().share(space.region(), heap.settings());
        return new Collector() {
            @Override
            public MutatorContext attach(BumpBuffer buffer, Counters counters) {
                return MutatorContext.of(lanes.attach(buffer, counters));
            }

            @Override
            public void collect(Pause pause) {
                throw new AssertionError("a heap never asks a collector that declares NEVER_COLLECTS");
            }

            @Override
            public long usedBytes() {
                return space.occupied().bytes();
            }

            @Override
            public boolean contains(long address) {
                return space.occupied().contains(address);
            }
        };
    }
}
