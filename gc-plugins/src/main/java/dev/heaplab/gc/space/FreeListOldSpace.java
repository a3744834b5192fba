package dev.heaplab.gc.space;

import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.gc.trace.MarkBitmap;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;

/** A {@link FreeListSpace} as an old generation, whose new objects can be born marked during a concurrent trace. */
public final class FreeListOldSpace implements OldSpace {
    /** The top part of the range that is left to the nursery: one object up there would keep it small for good. */
    private static final int NURSERY_FRACTION = 16;

    private final FreeListSpace space;
    private final MarkBitmap marks;
    private final long highestEnd;
    /** Changes only in a pause. */
    private boolean bornMarked;

    public FreeListOldSpace(HeapContext heap, FreeListSpace space, MarkBitmap marks) {
        this.space = space;
        this.marks = marks;
        PageSource pages = heap.pages();
        highestEnd =
                Alignment.down(pages.end() - (pages.end() - pages.start()) / NURSERY_FRACTION, PageSource.PAGE_BYTES);
    }

    /** In a pause. */
    public void bornMarked(boolean value) {
        bornMarked = value;
    }

    @Override
    public BumpLane.Source promotionTarget() {
        return (_, counters) -> lane(counters);
    }

    @Override
    public long allocate(long sizeBytes, Counters counters) {
        try (BumpLane lane = lane(counters)) {
            return lane.allocate(sizeBytes);
        }
    }

    @Override
    public Extent extent() {
        return space.extent();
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
    public void endAt(long address) {
        space.endAt(Math.min(address, highestEnd));
    }

    @Override
    public void abandon() {
        space.abandon();
    }

    @Override
    public void restartAt(long top) {
        space.restartAt(top);
    }

    private BumpLane lane(Counters counters) {
        FreeListSpace.Handle handle = space.attach(counters);
        return new BumpLane() {
            @Override
            public long allocate(long sizeBytes) {
                long address = handle.allocate(sizeBytes);
                if (address != 0 && bornMarked) {
                    marks.mark(address, sizeBytes, true);
                }
                return address;
            }

            @Override
            public void retire() {
                handle.retire();
            }

            @Override
            public void close() {
                handle.close();
            }
        };
    }
}
