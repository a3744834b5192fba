package dev.heaplab.contract;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import java.util.Set;

/** A copying collector written against this module's API alone. Tests of the heap run on it, and faulty ones extend it. */
public class Cheney implements CollectorPlugin {
    @Override
    public String name() {
        return "cheney";
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.COMPACTS);
    }

    @Override
    public Collector create(HeapContext heap) {
        return new Halves(heap);
    }

    /** Each page that it allocates from is taken together with its twin in the other half. */
    static class Halves implements Collector {
        final ObjectModel model;
        final PageSource pages;
        final BumpRegion region;
        long start;
        long free;

        private final long halfBytes;
        private final BumpLane.Source lanes;

        Halves(HeapContext heap) {
            model = heap.model();
            pages = heap.pages();
            halfBytes = Alignment.down((pages.end() - pages.start()) / 2, PageSource.PAGE_BYTES);
            start = pages.start();
            region = new BumpRegion(halfBytes, (_, bytes) -> extend(bytes));
            region.moveTo(start, start);
            lanes = heap.path().share(region, heap.settings());
        }

        @Override
        public MutatorContext attach(BumpBuffer buffer, Counters counters) {
            return MutatorContext.of(lanes.attach(buffer, counters));
        }

        @Override
        public void collect(Pause pause) {
            long takenBytes = region.limit() - start;
            start = twin(start);
            free = start;
            pause.phase("copy", () -> trace(pause));
            sweepWeak(pause);
            pause.moved(free - start, 0);
            long limit = Alignment.up(free, PageSource.PAGE_BYTES);
            long spareBytes = start + takenBytes - limit;
            if (spareBytes > 0) {
                pages.give(limit, spareBytes);
                pages.give(twin(limit), spareBytes);
            }
            region.moveTo(free, limit);
        }

        @Override
        public long usedBytes() {
            return region.cursor() - start;
        }

        @Override
        public boolean contains(long address) {
            return address >= start && address < region.cursor();
        }

        void trace(Pause pause) {
            pause.visitRoots(this::forward);
            scanCopies();
        }

        void scanCopies() {
            for (long object = start; object < free; object += model.sizeBytes(object)) {
                scan(object);
            }
        }

        void scan(long object) {
            model.forEachSlot(object, this::update);
        }

        void update(long slot) {
            long target = model.target(slot);
            if (target != 0) {
                model.retarget(slot, forward(target));
            }
        }

        long forward(long address) {
            long moved = fate(address);
            return moved != 0 ? moved : copy(address);
        }

        long copy(long address) {
            long copy = free;
            free += model.sizeBytes(address);
            model.memory().copy(address, copy, free - copy);
            model.memory().putLong(address, MarkWord.forwardingTo(copy));
            return copy;
        }

        void sweepWeak(Pause pause) {
            pause.sweepWeak(this::fate);
        }

        long fate(long address) {
            long mark = model.mark(address);
            return MarkWord.isForwarded(mark) ? MarkWord.forwardee(mark) : 0;
        }

        private boolean extend(long bytes) {
            long limit = region.limit();
            long moreBytes = Alignment.up(region.cursor() + bytes - limit, PageSource.PAGE_BYTES);
            if (limit + moreBytes > start + halfBytes || !pages.takeAt(limit, moreBytes)) {
                return false;
            }
            if (!pages.takeAt(twin(limit), moreBytes)) {
                pages.give(limit, moreBytes);
                return false;
            }
            region.extendTo(limit + moreBytes);
            return true;
        }

        /** The same place in the half that is not in use. */
        private long twin(long address) {
            return start == pages.start() ? address + halfBytes : address - halfBytes;
        }
    }
}
