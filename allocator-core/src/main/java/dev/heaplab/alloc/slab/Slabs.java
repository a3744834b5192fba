package dev.heaplab.alloc.slab;

import static dev.heaplab.alloc.Invariants.check;
import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.Counters;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The slabs of one owner, with a list for each class of those that have a free block. A slab that becomes empty goes to
 * the page cache. Blocks are never touched. One thread uses it at a time.
 */
public class Slabs {
    private static final int MAX_SPARES = 256;

    private final SizeClasses classes;
    private final SlabMap map;
    private final PageCache pageCache;
    private final @Nullable Slab[] partial;
    /** Descriptors to use again, so that a steady state makes no garbage. */
    private @Nullable Slab spares;

    private int spareCount;

    public Slabs(SizeClasses classes, SlabMap map, PageCache pageCache) {
        this.classes = classes;
        this.map = map;
        this.pageCache = pageCache;
        this.partial = new Slab[classes.count()];
    }

    public final PageCache pageCache() {
        return pageCache;
    }

    public final boolean hasFree(int sizeClass) {
        return partial[sizeClass] != null;
    }

    /** A block of a class that {@link #hasFree has one}. */
    public final long take(int sizeClass) {
        Slab slab = Objects.requireNonNull(partial[sizeClass]);
        long block = slab.take();
        if (slab.freeCount == 0) {
            unlink(slab);
        }
        return block;
    }

    /** Stores free blocks from index {@code from} to at most {@code to}, and returns where it ended. */
    public final int take(int sizeClass, long[] blocks, int from, int to) {
        int at = from;
        for (Slab slab = partial[sizeClass]; slab != null && at < to; slab = partial[sizeClass]) {
            at = slab.take(blocks, at, to);
            if (slab.freeCount == 0) {
                unlink(slab);
            }
        }
        return at;
    }

    /** Adds an empty slab: of the usual size, or else the least that holds a block. False if there are no pages. */
    public final boolean grow(int sizeClass, Counters counters) {
        long bytes = classes.slabBytes(sizeClass);
        long start = pageCache.take(bytes, counters);
        if (start == 0) {
            bytes = Alignment.up(classes.blockBytes(sizeClass), PAGE_BYTES);
            start = pageCache.take(bytes, counters);
            if (start == 0) {
                return false;
            }
        }
        Slab slab = spares;
        if (slab == null) {
            slab = new Slab(this);
        } else {
            spares = slab.next;
            spareCount--;
        }
        slab.format(start, bytes, sizeClass, classes.blockBytes(sizeClass));
        map.put(start, bytes, slab);
        link(slab);
        added(slab);
        return true;
    }

    /** Tells a subclass of a new slab, before any of its blocks is taken. */
    protected void added(Slab slab) {}

    /** Frees a block that lies in this owner's slabs. */
    public final void give(long block, Counters counters) {
        Slab slab = map.get(block);
        relist(slab);
        slab.give(block);
        retireIfEmpty(slab, counters);
    }

    /** Frees the blocks that lie in this owner's slabs. Moves the others to the front, and returns where they end. */
    public final int give(long[] blocks, int from, int to, Counters counters) {
        int foreignEnd = from;
        for (int at = from; at < to; ) {
            Slab slab = map.get(blocks[at]);
            if (!equals(slab.owner)) {
                blocks[foreignEnd++] = blocks[at++];
                continue;
            }
            relist(slab);
            at = slab.give(blocks, at, to);
            retireIfEmpty(slab, counters);
        }
        return foreignEnd;
    }

    /** Forgets every slab. The caller clears the map and gives the pages back. */
    public final void clear() {
        Arrays.fill(partial, null);
    }

    /** Checks every slab of a map, and that its owner lists it if it has a free block. */
    public static void verify(SlabMap map, PageSource pages) {
        map.forEach(slab -> {
            slab.verify();
            check(pages.holds(slab.start, slab.bytes), "a slab lies in held pages", slab.start);
            Slab listed = slab.previous == null ? slab.owner.partial[slab.sizeClass] : slab.previous.next;
            check(slab.equals(listed) == slab.freeCount > 0, "a slab is listed while it has a free block", slab.start);
        });
    }

    /** Lists a full slab that is about to get a block back. */
    private void relist(Slab slab) {
        if (slab.freeCount == 0) {
            link(slab);
        }
    }

    private void retireIfEmpty(Slab slab, Counters counters) {
        if (slab.freeCount == slab.blockCount) {
            retire(slab, counters);
        }
    }

    private void retire(Slab slab, Counters counters) {
        unlink(slab);
        map.put(slab.start, slab.bytes, null);
        pageCache.give(slab.start, slab.bytes, counters);
        if (spareCount < MAX_SPARES) {
            slab.next = spares;
            spares = slab;
            spareCount++;
        }
    }

    private void link(Slab slab) {
        Slab first = partial[slab.sizeClass];
        slab.next = first;
        if (first != null) {
            first.previous = slab;
        }
        partial[slab.sizeClass] = slab;
    }

    private void unlink(Slab slab) {
        if (slab.previous == null) {
            partial[slab.sizeClass] = slab.next;
        } else {
            slab.previous.next = slab.next;
        }
        if (slab.next != null) {
            slab.next.previous = slab.previous;
        }
        slab.next = null;
        slab.previous = null;
    }
}
