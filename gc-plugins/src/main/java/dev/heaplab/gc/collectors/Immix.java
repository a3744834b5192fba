package dev.heaplab.gc.collectors;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.barrier.CardBarrier;
import dev.heaplab.gc.space.LineSpace;
import dev.heaplab.gc.trace.CardTable;
import dev.heaplab.gc.trace.Compactor;
import dev.heaplab.gc.trace.MarkBitmap;
import dev.heaplab.gc.trace.Marker;
import dev.heaplab.memory.Budget;
import dev.heaplab.plugin.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Blackburn and McKinley's mark-region collector: bump allocation into free lines, and marking that evacuates the
 * sparsest blocks as far as a small headroom allows. Rather than run out of memory it compacts, if nothing is pinned.
 */
public abstract class Immix implements CollectorPlugin {
    private static final Parameter<Double> HEADROOM =
            Parameter.real("immix.headroom", 0.04, 0, 0.5, "the share of the heap that is kept free to evacuate into");

    /** Every collection traces the whole heap. */
    public static final class Plain extends Immix {
        @Override
        public String name() {
            return "immix";
        }

        @Override
        public String description() {
            return "blocks and lines, with opportunistic evacuation";
        }

        @Override
        public Collector create(HeapContext heap) {
            return new WholeHeap(heap);
        }
    }

    /** Marks stand between collections, so a marked object is an old one and most collections trace only the rest. */
    public static final class Sticky extends Immix {
        @Override
        public String name() {
            return "sticky-immix";
        }

        @Override
        public String description() {
            return "immix, generational through sticky marks";
        }

        @Override
        public Collector create(HeapContext heap) {
            return new StickyMarks(heap);
        }
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(HEADROOM);
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.PARALLEL, Trait.PINS);
    }

    private static class WholeHeap implements Collector {
        final Budget budget;
        final Marker marker;
        final LineSpace space;

        private final Compactor compactor;
        private final double headroom;
        private long liveBytes;

        WholeHeap(HeapContext heap) {
            budget = heap.pages().budget();
            marker = new Marker(heap);
            space = new LineSpace(heap, marker.marks());
            compactor = new Compactor(heap, marker);
            headroom = heap.settings().get(HEADROOM);
            keepHeadroom(0);
        }

        @Override
        public MutatorContext attach(BumpBuffer buffer, Counters counters) {
            return space.attach(buffer, counters);
        }

        @Override
        public void collect(Pause pause) {
            marker.marks().clear(space.extent());
            List<Long> pinned = new ArrayList<>();
            pause.visitPinned(pinned::add);
            if (pause.mustBeFull() && !pause.isRequested() && pinned.isEmpty()) {
                space.restartAt(
                        compactor.collect(pause, List.of(space.extent())).top());
                liveBytes = space.usedBytes();
            } else {
                liveBytes = 0;
                evacuate(pause, space.sparseBlocks());
                marker.markFromRoots(pause);
                pause.sweepWeak(marker::fate);
                pause.moved(marker.endEvacuation(), 0);
                sweep(pause);
            }
        }

        void evacuate(Pause pause, @Nullable LongPredicate candidates) {
            if (candidates != null) {
                marker.beginEvacuation(pause, candidates, space.copyTarget());
            }
        }

        /** Returns the bytes that the trace marked. */
        long sweep(Pause pause) {
            long markedBytes = marker.takeMarkedBytes();
            liveBytes += markedBytes;
            pause.phase("sweep", () -> space.sweep(liveBytes));
            return markedBytes;
        }

        @Override
        public void prepareToAllocate(long requestBytes) {
            keepHeadroom(requestBytes);
        }

        @Override
        public long usedBytes() {
            return space.usedBytes();
        }

        @Override
        public boolean contains(long address) {
            return space.contains(address);
        }

        /** The headroom shrinks as the heap fills, so that it never causes an out-of-memory. */
        private void keepHeadroom(long requestBytes) {
            long spareBytes = Math.max(0, budget.availableBytes() - requestBytes - LineSpace.BLOCK_BYTES);
            space.headroom(Math.min((long) (headroom * budget.limitBytes()), spareBytes / 4));
        }
    }

    private static final class StickyMarks extends WholeHeap {
        /** The whole heap is traced once this fraction is left of the room that the last such trace made. */
        private static final int ROOM_FRACTION = 3;

        private final CardBarrier barrier;
        private long roomAfterFull;
        private long roomAfterSweep;
        private long survivedBytes;

        private record Unmarked(MarkBitmap marks) implements CardBarrier.Ages {
            @Override
            public boolean isYoung(long address) {
                return !marks.isMarked(address);
            }
        }

        StickyMarks(HeapContext heap) {
            super(heap);
            roomAfterFull = space.freeBytes();
            roomAfterSweep = roomAfterFull;
            barrier = new CardBarrier(heap.model(), CardTable.create(heap), new Unmarked(marker.marks()));
        }

        @Override
        public void collect(Pause pause) {
            if (pause.mustBeFull() || roomAfterSweep < roomAfterFull / ROOM_FRACTION) {
                barrier.cards().clear(space.extent());
                super.collect(pause);
                roomAfterFull = 0;
                return;
            }
            // Survivors that are copied out leave whole blocks free; but an attempt that finds no room only costs.
            evacuate(pause, survivedBytes < budget.availableBytes() ? _ -> true : null);
            pause.phase("cards", () -> barrier.cards().drain(space.extent(), marker::addSlot));
            marker.markFromRoots(pause);
            pause.sweepYoungWeak(marker::fate);
            long copiedBytes = marker.endEvacuation();
            survivedBytes = sweep(pause);
            pause.moved(copiedBytes, survivedBytes);
            pause.kind("Young", Pause.Scope.PARTIAL);
        }

        @Override
        public void prepareToAllocate(long requestBytes) {
            super.prepareToAllocate(requestBytes);
            roomAfterSweep = space.freeBytes();
            roomAfterFull = Math.max(roomAfterFull, roomAfterSweep);
        }

        @Override
        public Barrier barrier() {
            return barrier;
        }

        @Override
        public boolean isYoung(long address) {
            return barrier.ages().isYoung(address);
        }

        @Override
        public @Nullable String checkSlot(long slot, long target) {
            return barrier.checkSlot(slot, target);
        }
    }
}
