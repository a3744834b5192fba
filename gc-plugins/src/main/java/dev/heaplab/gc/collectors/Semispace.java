package dev.heaplab.gc.collectors;

import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.space.BumpCollector;
import dev.heaplab.gc.space.CopySpace;
import dev.heaplab.gc.trace.Evacuator;
import java.util.Set;

/** Allocates in one half of the heap, and copies what is live to the other. */
public final class Semispace implements CollectorPlugin {
    @Override
    public String description() {
        return "copies the live objects between two halves";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.PARALLEL);
    }

    @Override
    public Collector create(HeapContext heap) {
        CopySpace space = new CopySpace(heap);
        Evacuator evacuator = new Evacuator(heap, Evacuator.buffered(heap, space.reserve()));
        return new BumpCollector(heap, space.region(), space::occupied) {
            @Override
            public void collect(Pause pause) {
                Evacuator.Survival survival = evacuator.evacuate(pause, space.occupied());
                if (!survival.complete()) {
                    throw new AssertionError("the copy reserve holds every live object");
                }
                space.flip();
                pause.moved(survival.copiedBytes(), 0);
            }
        };
    }
}
