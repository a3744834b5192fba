package dev.heaplab.gc.collectors;

import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.space.BumpCollector;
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
        return new BumpCollector(heap, space.region(), space::occupied) {
            @Override
            public void collect(Pause pause) {
                throw new AssertionError("a heap never asks a collector that declares NEVER_COLLECTS");
            }
        };
    }
}
