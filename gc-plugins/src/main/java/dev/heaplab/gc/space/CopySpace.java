package dev.heaplab.gc.space;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.gc.trace.Evacuator;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;

/**
 * Two halves that hold the same number of pages: one has the objects, the other is the reserve that they are copied to.
 * The objects leave enough of their half unused that a copy fits even with the waste of its buffers. Allocation through
 * its regions is thread-safe; the rest is for pauses.
 */
public final class CopySpace {
    private final PageSource pages;
    private final long halfBytes;
    private final long bufferSlackBytes;
    private final BumpRegion region = new BumpRegion(0, this::extend);
    private final BumpRegion reserve = new BumpRegion(0, BumpRegion.Supply.NONE);
    private long start;
    private long reserveStart;
    /** In each half. */
    private long heldBytes;

    public CopySpace(HeapContext heap) {
        pages = heap.pages();
        halfBytes = Alignment.down((pages.end() - pages.start()) / 2, PAGE_BYTES);
        bufferSlackBytes = (heap.gcThreads() + 1) * Evacuator.bufferBytes(heap);
        start = pages.start();
        reserveStart = start + halfBytes;
        restartAt(start);
    }

    /** Where mutators allocate. */
    public BumpRegion region() {
        return region;
    }

    /** Where a collection copies to. */
    public BumpRegion reserve() {
        return reserve;
    }

    public Extent occupied() {
        return new Extent(start, region.cursor());
    }

    /** Swaps the halves after a copy, and gives back the pages that the survivors do not need. */
    public void flip() {
        long top = reserve.cursor();
        long emptied = start;
        start = reserveStart;
        reserveStart = emptied;
        long keptBytes = Math.min(heldBytes, neededToHold(top - start));
        pages.giveAll(start + keptBytes, start + heldBytes);
        pages.giveAll(reserveStart + keptBytes, reserveStart + heldBytes);
        heldBytes = keptBytes;
        restartAt(top);
    }

    private void restartAt(long top) {
        region.moveTo(top, Math.max(top, start + usableBytes()));
        region.capacityBytes(pages.budget().limitBytes() / 2);
        reserve.moveTo(reserveStart, reserveStart + heldBytes);
    }

    private boolean extend(BumpRegion unused, long bytes) {
        long room =
                Math.min(halfBytes - heldBytes, Alignment.down(pages.budget().availableBytes() / 2, PAGE_BYTES));
        long needed = neededToHold(region.cursor() + bytes - start) - heldBytes;
        long growth = Math.min(room, Math.max(needed, Growth.stepBytes(pages)));
        if (growth < Math.max(needed, PAGE_BYTES) || !pages.takeAt(start + heldBytes, growth)) {
            return false;
        }
        if (!pages.takeAt(reserveStart + heldBytes, growth)) {
            pages.give(start + heldBytes, growth);
            return false;
        }
        heldBytes += growth;
        region.extendTo(Math.max(region.limit(), start + usableBytes()));
        reserve.extendTo(reserveStart + heldBytes);
        return true;
    }

    private long usableBytes() {
        return Alignment.down(heldBytes - heldBytes / Evacuator.WASTE_FRACTION - bufferSlackBytes, Long.BYTES);
    }

    /** The inverse of {@link #usableBytes}. */
    private long neededToHold(long objectBytes) {
        long bytes = objectBytes + bufferSlackBytes;
        return Alignment.up(bytes + Math.ceilDiv(bytes, Evacuator.WASTE_FRACTION - 1), PAGE_BYTES);
    }
}
