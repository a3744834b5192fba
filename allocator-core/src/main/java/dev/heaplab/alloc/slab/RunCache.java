package dev.heaplab.alloc.slab;

import static dev.heaplab.memory.PageSource.PAGE_SHIFT;

import dev.heaplab.alloc.Counters;
import dev.heaplab.memory.PageSource;
import java.util.Arrays;

/**
 * Keeps empty runs up to a limit, in a stack for each length. Threads contend for the page source, so a steady demand
 * takes several runs from it at once, and neighbours go back to it together. Not thread-safe.
 */
public final class RunCache implements PageCache {
    private static final int MAX_RUN_PAGES = 64;
    /** Runs are taken ahead for this fraction of those of their length that were taken since one was given. */
    private static final int AHEAD_FRACTION = 8;

    private final PageCache source;
    private final long limitBytes;
    // By the length in pages.
    private final long[][] stacks = new long[MAX_RUN_PAGES + 1][0];
    private final int[] counts = new int[MAX_RUN_PAGES + 1];
    private final long[] streaks = new long[MAX_RUN_PAGES + 1];
    private long keptBytes;

    public RunCache(PageSource pages, long limitBytes) {
        this.source = PageCache.none(pages);
        this.limitBytes = limitBytes;
    }

    @Override
    public long take(long bytes, Counters counters) {
        if (!isKept(bytes)) {
            return source.take(bytes, counters);
        }
        int pages = (int) (bytes >>> PAGE_SHIFT);
        streaks[pages]++;
        return counts[pages] > 0 ? pop(pages) : takeAhead(pages, counters);
    }

    @Override
    public void give(long address, long bytes, Counters counters) {
        if (!isKept(bytes)) {
            source.give(address, bytes, counters);
            return;
        }
        if (keptBytes + bytes > limitBytes) {
            shrinkTo(Math.min(limitBytes - bytes, limitBytes - limitBytes / 4), counters);
        }
        int pages = (int) (bytes >>> PAGE_SHIFT);
        streaks[pages] = 0;
        push(pages, address);
    }

    @Override
    public void flush(Counters counters) {
        shrinkTo(0, counters);
        Arrays.fill(streaks, 0);
    }

    private boolean isKept(long bytes) {
        return bytes >>> PAGE_SHIFT <= MAX_RUN_PAGES && bytes <= limitBytes;
    }

    private long takeAhead(int pages, Counters counters) {
        long bytes = (long) pages << PAGE_SHIFT;
        long ahead = Math.min(streaks[pages] / AHEAD_FRACTION, (limitBytes - keptBytes) / 2 / bytes);
        long first = ahead == 0 ? 0 : source.take((1 + ahead) * bytes, counters);
        if (first == 0) {
            return source.take(bytes, counters);
        }
        for (long run = first + ahead * bytes; run > first; run -= bytes) {
            push(pages, run);
        }
        return first;
    }

    /** The longest runs go first: they make the most room for one visit to the page source. */
    private void shrinkTo(long bytes, Counters counters) {
        for (int pages = MAX_RUN_PAGES; keptBytes > bytes; pages--) {
            long runBytes = (long) pages << PAGE_SHIFT;
            while (counts[pages] > 0 && keptBytes > bytes) {
                long from = pop(pages);
                long to = from + runBytes;
                while (counts[pages] > 0 && (peek(pages) == to || peek(pages) == from - runBytes)) {
                    to = Math.max(to, peek(pages) + runBytes);
                    from = Math.min(from, pop(pages));
                }
                source.give(from, to - from, counters);
            }
        }
    }

    private void push(int pages, long address) {
        if (counts[pages] == stacks[pages].length) {
            stacks[pages] = Arrays.copyOf(stacks[pages], Math.max(4, 2 * counts[pages]));
        }
        stacks[pages][counts[pages]++] = address;
        keptBytes += (long) pages << PAGE_SHIFT;
    }

    private long peek(int pages) {
        return stacks[pages][counts[pages] - 1];
    }

    private long pop(int pages) {
        keptBytes -= (long) pages << PAGE_SHIFT;
        return stacks[pages][--counts[pages]];
    }
}
