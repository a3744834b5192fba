package dev.heaplab.gc.collectors;

import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.space.BumpCollector;
import dev.heaplab.gc.space.BumpSpace;
import dev.heaplab.gc.trace.Compactor;
import dev.heaplab.gc.trace.Marker;
import java.util.List;
import java.util.Set;

/** Allocates through the whole heap, and slides what is live to its start. It needs the least memory. */
public final class MarkCompact implements CollectorPlugin {
    @Override
    public String description() {
        return "marks, then slides the live objects together in order";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.PARALLEL, Trait.COMPACTS, Trait.KEEPS_ORDER);
    }

    @Override
    public Collector create(HeapContext heap) {
        BumpSpace space = new BumpSpace(heap.pages());
        Compactor compactor = new Compactor(heap, new Marker(heap));
        return new BumpCollector(heap, space.region(), space::occupied) {
            @Override
            public void collect(Pause pause) {
                space.restartAt(
                        compactor.collect(pause, List.of(space.occupied())).top());
            }
        };
    }
}
