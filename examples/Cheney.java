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
import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.ObjectModel;
import java.util.Set;

/** Cheney's copying collector: the copies that have not been scanned yet are the queue of work. */
public final class Cheney implements CollectorPlugin {
    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.COMPACTS);
    }

    @Override
    public Collector create(HeapContext heap) {
        return new Copying(heap);
    }

    private static final class Copying implements Collector {
        private final ObjectModel model;
        private final CopySpace space;
        private final BumpLane.Source lanes;
        private long free;

        Copying(HeapContext heap) {
            model = heap.model();
            space = new CopySpace(heap);
            lanes = heap.path().share(space.region(), heap.settings());
        }

        @Override
        public MutatorContext attach(BumpBuffer buffer, Counters counters) {
            return MutatorContext.of(lanes.attach(buffer, counters));
        }

        @Override
        public void collect(Pause pause) {
            long start = space.reserve().cursor();
            free = start;
            pause.visitRoots(this::evacuate);
            for (long scan = start; scan < free; scan += model.sizeBytes(scan)) {
                model.forEachSlot(scan, this::update);
            }
            pause.sweepWeak(this::copyOf);
            pause.moved(free - start, 0);
            space.reserve().moveTo(free, space.reserve().limit());
            space.flip();
        }

        private void update(long slot) {
            long target = model.target(slot);
            if (target != 0) {
                model.retarget(slot, evacuate(target));
            }
        }

        /** Copies an object the first time that it is met, and leaves the new address in its header. */
        private long evacuate(long object) {
            long copy = copyOf(object);
            if (copy == 0) {
                long sizeBytes = model.sizeBytes(object);
                copy = free;
                free += sizeBytes;
                model.memory().putLong(copy, model.mark(object));
                model.copyBody(object, copy, sizeBytes);
                model.memory().putLong(object, MarkWord.forwardingTo(copy));
            }
            return copy;
        }

        /** Where an object has gone, or 0 if it has not been copied. */
        private long copyOf(long object) {
            long mark = model.mark(object);
            return MarkWord.isForwarded(mark) ? MarkWord.forwardee(mark) : 0;
        }

        @Override
        public long usedBytes() {
            return space.occupied().bytes();
        }

        @Override
        public boolean contains(long address) {
            return space.occupied().contains(address);
        }
    }
}
