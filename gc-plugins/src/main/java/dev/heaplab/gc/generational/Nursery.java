package dev.heaplab.gc.generational;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.collector.HeapContext;
import dev.heaplab.gc.barrier.CardBarrier;
import dev.heaplab.gc.space.BumpSpace;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;

/**
 * Eden and two survivor spaces at the top of the heap's range, placed anew after each collection. The old generation
 * grows up towards them, so the two trade room without trading pages.
 */
final class Nursery implements CardBarrier.Ages {
    final BumpSpace eden;
    /** Where the next collection copies to. */
    final BumpSpace toSpace;

    private final PageSource pages;
    /** The survivors of the last collection. The nursery holds their pages. */
    private Extent survivors;
    /** Changes only in a pause, which orders it with the barrier's reads. */
    private long start;

    Nursery(HeapContext heap) {
        pages = heap.pages();
        eden = new BumpSpace(pages);
        toSpace = new BumpSpace(pages);
        start = pages.end();
        survivors = new Extent(start, start);
    }

    @Override
    public boolean isYoung(long address) {
        return address >= start;
    }

    Extent extent() {
        return new Extent(start, pages.end());
    }

    Extent survivors() {
        return survivors;
    }

    long usedBytes() {
        return eden.occupied().bytes() + survivors.bytes();
    }

    boolean contains(long address) {
        return eden.occupied().contains(address) || survivors.contains(address);
    }

    /** After an evacuation: the to-space's objects become the survivors, and all else is given back. */
    void flip() {
        releaseSurvivors();
        eden.clear();
        survivors = toSpace.handOver();
    }

    /** After a compaction has taken every object away. */
    void clear() {
        releaseSurvivors();
        eden.clear();
        toSpace.clear();
        start = pages.end();
    }

    /**
     * Places an empty eden and to-space.
     *
     * @param floor the lowest address that the nursery may use
     * @param promotionBytes room to leave above the floor, at the cost of eden
     */
    void place(long edenBytes, long survivorBytes, long floor, long promotionBytes) {
        long end = pages.end();
        long survivorsEnd = Alignment.up(survivors.end(), PAGE_BYTES);
        long toStart = Math.max(floor, end - survivorBytes);
        long toEnd = end;
        if (survivors.bytes() > 0 && toStart < survivorsEnd) {
            // The survivors are in the way: use what is above them if that is nearly enough, or else go below.
            boolean above = end - survivorsEnd >= survivorBytes / 2;
            toEnd = above ? end : survivors.start();
            toStart = above ? survivorsEnd : Math.max(floor, toEnd - survivorBytes);
        }
        long edenEnd = survivors.bytes() > 0 ? Math.min(toStart, survivors.start()) : toStart;
        start = Math.min(edenEnd, Math.max(edenEnd - edenBytes, floor + promotionBytes));
        toSpace.place(toStart, toEnd);
        eden.place(start, edenEnd);
    }

    private void releaseSurvivors() {
        pages.giveAll(survivors.start(), Alignment.up(survivors.end(), PAGE_BYTES));
        survivors = new Extent(pages.end(), pages.end());
    }
}
