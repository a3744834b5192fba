package dev.heaplab.alloc.fit;

import dev.heaplab.memory.PageSource;
import java.util.function.LongConsumer;

/**
 * Lists by size in two levels: each doubling is cut into 64 bins, so those below 1 KiB hold one size each. Two levels
 * of bitmaps find the next bin that has a block in constant time. Not thread-safe.
 */
public abstract class BinnedFit implements Fit {
    private static final int LEVELS = 40;
    private static final int EXACT_BINS = 128;

    private final FreeLists lists;
    private final long[] usedBins = new long[LEVELS];
    private long usedLevels;

    protected BinnedFit(PageSource pages) {
        lists = new FreeLists(pages, LEVELS * 64);
    }

    protected static int binOf(long bytes) {
        long granules = bytes >>> 3;
        int shift = Math.max(0, 57 - Long.numberOfLeadingZeros(granules));
        return (shift << 6) + (int) (granules >>> shift);
    }

    /** The first block of a bin if it fits, or 0. */
    protected final long firstIn(int bin, long bytes) {
        long block = lists.first(bin);
        return block != 0 && lists.size(block) >= bytes ? block : 0;
    }

    /** The smallest block of a bin that fits, or 0. */
    protected final long smallestIn(int bin, long bytes) {
        if (bin < EXACT_BINS) {
            return firstIn(bin, bytes);
        }
        long leastPossible = Math.max(bytes, (64L + (bin & 63)) << ((bin >>> 6) + 2));
        long best = 0;
        long bestBytes = Long.MAX_VALUE;
        for (long block = lists.first(bin); block != 0 && bestBytes > leastPossible; block = lists.next(block)) {
            long size = lists.size(block);
            if (size >= bytes && size < bestBytes) {
                best = block;
                bestBytes = size;
            }
        }
        return best;
    }

    /** The next bin above this one that has a block; or 0, a bin that never has one. */
    protected final int binAbove(int bin) {
        int level = bin >>> 6;
        long bins = usedBins[level] & (-2L << bin);
        if (bins == 0) {
            long levels = usedLevels & (-2L << level);
            if (levels == 0) {
                return 0;
            }
            level = Long.numberOfTrailingZeros(levels);
            bins = usedBins[level];
        }
        return (level << 6) + Long.numberOfTrailingZeros(bins);
    }

    @Override
    public final void add(long block, long bytes) {
        int bin = binOf(bytes);
        lists.push(bin, block);
        usedBins[bin >>> 6] |= 1L << bin;
        usedLevels |= 1L << (bin >>> 6);
    }

    @Override
    public final void remove(long block, long bytes) {
        int bin = binOf(bytes);
        lists.remove(bin, block);
        if (lists.first(bin) == 0 && (usedBins[bin >>> 6] &= ~(1L << bin)) == 0) {
            usedLevels &= ~(1L << (bin >>> 6));
        }
    }

    @Override
    public final void forEach(long minBytes, LongConsumer action) {
        for (int bin = binAbove(Math.max(0, binOf(minBytes) - 1)); bin != 0; bin = binAbove(bin)) {
            lists.forEach(bin, action);
        }
    }
}
