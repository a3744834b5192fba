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
        BumpLane.Source lanes = heap.path().share(space.region(), heap.settings());
        Evacuator evacuator = new Evacuator(heap, Evacuator.buffered(heap, space.reserve()));
        return new Collector() {
            @Override
            public MutatorContext attach(BumpBuffer buffer, Counters counters) {
                return MutatorContext.of(lanes.attach(buffer, counters));
            }

            @Override
            public void collect(Pause pause) {
                Evacuator.Survival survival = evacuator.evacuate(pause, space.occupied());
                if (!survival.complete()) {
                    throw new AssertionError("the copy reserve holds every live object");
                }
                space.flip();
                pause.moved(survival.copiedBytes(), 0);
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
