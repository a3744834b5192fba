package dev.heaplab.gc.collectors;

import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.generational.Generations;
import dev.heaplab.gc.space.OldSpace;
import dev.heaplab.gc.trace.Marker;
import dev.heaplab.plugin.Parameter;
import java.util.List;
import java.util.Set;

/** A copying young generation over a compacted old one. {@code serial} and {@code parnew} differ in their threads alone. */
public abstract class Generational implements CollectorPlugin {
    /** Whatever the nursery's policy, the heap is compacted once promotion has left this fraction of the room that the last compaction made. */
    private static final int ROOM_FRACTION = 8;

    /** With one GC thread. */
    public static final class Serial extends Generational {
        @Override
        public String description() {
            return "copying young generation, compacted old one, on one thread";
        }

        @Override
        public Set<Trait> traits() {
            return Set.of(Trait.COMPACTS);
        }
    }

    /** With all GC threads. */
    public static final class Parnew extends Generational {
        @Override
        public String description() {
            return "copying young generation, compacted old one, both in parallel";
        }

        @Override
        public Set<Trait> traits() {
            return Set.of(Trait.COMPACTS, Trait.PARALLEL);
        }
    }

    @Override
    public List<Parameter<?>> parameters() {
        return Generations.PARAMETERS;
    }

    @Override
    public Collector create(HeapContext heap) {
        OldSpace old = OldSpace.bump(heap);
        return new Generations(heap, old, new Marker(heap), Long.MAX_VALUE) {
            private long compactedBytes;

            @Override
            public void collect(Pause pause) {
                long capacityBytes = heap.pages().budget().limitBytes();
                boolean cramped = capacityBytes - old.usedBytes() < (capacityBytes - compactedBytes) / ROOM_FRACTION;
                if (pause.mustBeFull() || cramped || isFullCollectionDue() || !collectYoung(pause, false)) {
                    collectFull(pause);
                    compactedBytes = old.usedBytes();
                }
            }
        };
    }
}
