package dev.heaplab.gc.collectors;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.space.FreeListSpace;
import dev.heaplab.gc.trace.Marker;
import java.util.Set;

/** Marks in a pause, and leaves it to the mutators to free the dead objects as they allocate. Nothing moves. */
public final class MarkSweep implements CollectorPlugin {
    @Override
    public String description() {
        return "marks, then sweeps lazily into any free-list allocator";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.PARALLEL, Trait.NEVER_MOVES, Trait.PINS, Trait.USES_ALLOCATOR, Trait.ALLOCATOR_ONLY);
    }

    @Override
    public Collector create(HeapContext heap) {
        FreeListSpace space = new FreeListSpace(heap);
        Marker marker = new Marker(heap);
        return new Collector() {
            @Override
            public MutatorContext attach(BumpBuffer buffer, Counters counters) {
                return new LazySweeper(space.attach(counters));
            }

            @Override
            public void collect(Pause pause) {
                marker.markFromRoots(pause);
                pause.sweepWeak(marker::fate);
                pause.phase("condemn", () -> space.condemn(marker.marks()));
                if (pause.mustBeFull()) {
                    pause.phase("sweep", space::sweepNow);
                } else {
                    pause.kind("Full", Pause.Scope.CYCLE_END);
                }
            }

            @Override
            public long usedBytes() {
                return space.usedBytes();
            }

            @Override
            public boolean contains(long address) {
                return space.contains(address);
            }

            @Override
            public void verify() {
                space.verify();
            }
        };
    }

    /** Frees as many objects as it allocates, just ahead of need, so that it reuses them while they are in the cache. */
    private static final class LazySweeper implements MutatorContext {
        private final FreeListSpace.Handle handle;
        private long credit;

        LazySweeper(FreeListSpace.Handle handle) {
            this.handle = handle;
        }

        @Override
        public long allocate(long sizeBytes) {
            while (credit == 0) {
                int freed = handle.sweep();
                credit = freed < 0 ? Long.MAX_VALUE : freed;
            }
            credit--;
            return handle.allocate(sizeBytes);
        }

        @Override
        public void retire() {
            credit = 0;
            handle.retire();
        }

        @Override
        public void detach() {
            handle.close();
        }
    }
}
