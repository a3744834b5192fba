import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.gc.trace.Marker;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.ConfigurationException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongConsumer;

/**
 * Deferred, coalescing reference counting. The barrier only notes which slots changed; a pause brings the counts up to
 * date, and frees what neither a slot nor a root refers to. Cycles are left to a backup trace.
 */
public final class RefCount implements CollectorPlugin {
    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.NEVER_MOVES, Trait.PINS, Trait.USES_ALLOCATOR, Trait.ALLOCATOR_ONLY);
    }

    @Override
    public Collector create(HeapContext heap) {
        if (!heap.allocator().reusesFreedBlocks()) {
            throw new ConfigurationException("Counting needs an --allocator that reuses freed blocks.");
        }
        return new Counting(heap);
    }

    private record NoteSlot(Bitmap changed) implements Barrier {
        @Override
        public void onWrite(MutatorContext mutator, long holder, long slot, int oldRef, int newRef) {
            if (!changed.get(slot)) {
                changed.setAtomically(slot);
            }
        }
    }

    private static final class Counting implements Collector {
        private final ObjectModel model;
        private final PageSource pages;
        private final Allocator allocator;
        private final Marker marker;
        private final Bitmap objects;
        private final Bitmap changedSlots;
        /** The zero-count table: objects that are new, or whose count has fallen to zero. */
        private final Bitmap suspects;

        private final Memory counts;
        /** The target that each slot is counted for. Racing writes can see one old value, so the barrier's will not do. */
        private final Memory counted;

        private final LongAdder usedBytes = new LongAdder();
        private final List<Long> dead = new ArrayList<>();

        Counting(HeapContext heap) {
            model = heap.model();
            pages = heap.pages().lease();
            allocator = heap.allocator().create(pages, heap.path(), heap.settings());
            marker = new Marker(heap);
            objects = heap.sideBitmap(3);
            changedSlots = heap.sideBitmap(2);
            suspects = heap.sideBitmap(3);
            counts = heap.sideTable((pages.end() - pages.start()) / 2);
            counted = heap.sideTable(pages.end() - pages.start());
        }

        @Override
        public Barrier barrier() {
            return new NoteSlot(changedSlots);
        }

        @Override
        public MutatorContext attach(BumpBuffer buffer, Counters counters) {
            ThreadAllocator blocks = allocator.attach(counters);
            return new MutatorContext() {
                @Override
                public long allocate(long sizeBytes) {
                    long object = blocks.allocate(sizeBytes);
                    if (object != 0) {
                        objects.setAtomically(object);
                        suspects.setAtomically(object);
                        usedBytes.add(sizeBytes);
                    }
                    return object;
                }

                @Override
                public void retire() {
                    blocks.flush();
                }

                @Override
                public void detach() {
                    blocks.close();
                }
            };
        }

        @Override
        public void collect(Pause pause) {
            forEach(changedSlots, slot -> {
                changedSlots.clear(slot);
                recount(slot, model.target(slot));
            });
            countRoots(pause, 1);
            if (pause.mustBeFull()) {
                condemnUnreachable(pause);
            } else {
                pause.kind("Count", Pause.Scope.PARTIAL);
            }
            forEach(suspects, object -> {
                suspects.clear(object);
                if (add(object, 0) == 0) {
                    condemn(object);
                }
            });
            for (int next = 0; next < dead.size(); next++) {
                model.forEachSlot(dead.get(next), slot -> {
                    long target = recount(slot, 0);
                    if (target != 0 && add(target, 0) == 0) {
                        condemn(target);
                    }
                });
            }
            countRoots(pause, -1);
            pause.sweepWeak(object -> objects.get(object) ? object : 0);
            freeDead();
        }

        /** Counts a slot for a new target, and returns the old one. */
        private long recount(long slot, long target) {
            long old = ObjectModel.expand(counted.getInt(slot - pages.start()));
            counted.putInt(slot - pages.start(), ObjectModel.compress(target));
            if (target != 0) {
                add(target, 1);
            }
            if (old != 0) {
                add(old, -1);
            }
            return old;
        }

        /** Roots have no barrier, so they count only during a pause. */
        private void countRoots(Pause pause, int delta) {
            pause.visitRoots(object -> {
                add(object, delta);
                return object;
            });
        }

        private int add(long object, int delta) {
            long entry = (object - pages.start()) / 2;
            int count = counts.getInt(entry) + delta;
            counts.putInt(entry, count);
            if (count == 0 && delta < 0) {
                suspects.set(object);
            }
            return count;
        }

        private void condemnUnreachable(Pause pause) {
            marker.markFromRoots(pause);
            forEach(objects, object -> {
                if (marker.fate(object) == 0) {
                    condemn(object);
                }
            });
            marker.marks().clear(new Extent(pages.start(), pages.heldEnd()));
        }

        private void condemn(long object) {
            if (objects.get(object)) {
                objects.clear(object);
                dead.add(object);
            }
        }

        private void freeDead() {
            try (ThreadAllocator blocks = allocator.attach(new Counters())) {
                for (long object : dead) {
                    suspects.clear(object);
                    usedBytes.add(-model.sizeBytes(object));
                    blocks.free(object);
                }
            }
            dead.clear();
        }

        private void forEach(Bitmap bits, LongConsumer action) {
            long end = pages.heldEnd();
            long step = 1L << bits.granuleShift();
            for (long at = bits.nextSet(pages.start(), end); at < end; at = bits.nextSet(at + step, end)) {
                action.accept(at);
            }
        }

        @Override
        public long usedBytes() {
            return usedBytes.sum();
        }

        @Override
        public boolean contains(long address) {
            return objects.get(address);
        }
    }
}
