package dev.heaplab.gc.space;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;

/**
 * Objects side by side from a fixed start, in pages that are taken as the top rises. Allocation through {@link #region()}
 * is thread-safe; the rest is for pauses.
 */
public final class BumpSpace {
    private final PageSource pages;
    private final BumpRegion region = new BumpRegion(0, this::extend);
    private long start;
    private long end;
    private long keepFreeBytes;

    /** An empty space that may fill the whole range. */
    public BumpSpace(PageSource pages) {
        this.pages = pages;
        place(pages.start(), pages.end());
    }

    public BumpRegion region() {
        return region;
    }

    /** The objects, and the buffers that threads have taken. */
    public Extent occupied() {
        return new Extent(start, region.cursor());
    }

    /** The end of the pages that the space holds. */
    public long heldEnd() {
        return region.limit();
    }

    /** Forgets all objects, and starts again between two page-aligned addresses. */
    public void place(long newStart, long newEnd) {
        clear();
        start = newStart;
        region.moveTo(start, start);
        endAt(newEnd);
    }

    /** Moves the address beyond which the space does not grow. */
    public void endAt(long newEnd) {
        end = newEnd;
        region.capacityBytes(Math.min(end - start, pages.budget().limitBytes()));
    }

    /** Makes the space stop growing when the budget has only this much left. */
    public void keepFree(long bytes) {
        keepFreeBytes = bytes;
    }

    /** Forgets all objects, and gives their pages back. */
    public void clear() {
        pages.giveAll(start, region.limit());
        region.moveTo(start, start);
    }

    /** Leaves the objects, and the pages under them, to the caller. The space is then empty and has no room. */
    public Extent handOver() {
        Extent objects = occupied();
        start = Alignment.up(objects.end(), PAGE_BYTES);
        place(start, start);
        return objects;
    }

    /** Holds exactly the pages of the objects that a compaction has left below {@code top}. */
    public void restartAt(long top) {
        clear();
        long limit = Alignment.up(top, PAGE_BYTES);
        if (limit > start && !pages.takeAt(start, limit - start)) {
            throw new IllegalStateException("the pages below 0x%x are held by another space".formatted(top));
        }
        region.moveTo(top, limit);
    }

    private boolean extend(BumpRegion unused, long bytes) {
        long limit = region.limit();
        long room = Math.min(end - limit, Alignment.down(pages.budget().availableBytes() - keepFreeBytes, PAGE_BYTES));
        long needed = Alignment.up(region.cursor() + bytes - limit, PAGE_BYTES);
        long growth = Math.min(room, Math.max(needed, Growth.stepBytes(pages)));
        if (growth < Math.max(needed, PAGE_BYTES) || !pages.takeAt(limit, growth)) {
            return false;
        }
        region.extendTo(limit + growth);
        return true;
    }
}
