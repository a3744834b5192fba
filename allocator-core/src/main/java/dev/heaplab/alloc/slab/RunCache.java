package dev.heaplab.alloc.slab;

import static dev.heaplab.memory.PageSource.PAGE_SHIFT;

import dev.heaplab.alloc.Counters;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;

/**
 * Keeps empty runs up to a limit, in a list for each length that is linked through their first words. Not thread-safe.
 */
public final class RunCache implements PageCache {
    private static final int MAX_RUN_PAGES = 64;

    private final Memory memory;
    private final PageCache source;
    private final long limitBytes;
    private final long[] heads = new long[MAX_RUN_PAGES + 1];
    private long keptBytes;

    public RunCache(PageSource pages, long limitBytes) {
        this.memory = pages.memory();
        this.source = PageCache.none(pages);
        this.limitBytes = limitBytes;
    }

    @Override
    public long take(long bytes, Counters counters) {
        long pages = bytes >>> PAGE_SHIFT;
        return pages <= MAX_RUN_PAGES && heads[(int) pages] != 0 ? pop((int) pages) : source.take(bytes, counters);
    }

    @Override
    public void give(long address, long bytes, Counters counters) {
        if (bytes >>> PAGE_SHIFT > MAX_RUN_PAGES || bytes > limitBytes) {
            source.give(address, bytes, counters);
            return;
        }
        // The longest runs go first: they make the most room for one visit to the page source.
        shrinkTo(limitBytes - bytes, counters);
        int pages = (int) (bytes >>> PAGE_SHIFT);
        memory.putLong(address, heads[pages]);
        heads[pages] = address;
        keptBytes += bytes;
    }

    @Override
    public void flush(Counters counters) {
        shrinkTo(0, counters);
    }

    private void shrinkTo(long bytes, Counters counters) {
        for (int pages = MAX_RUN_PAGES; keptBytes > bytes; pages--) {
            while (heads[pages] != 0 && keptBytes > bytes) {
                source.give(pop(pages), (long) pages << PAGE_SHIFT, counters);
            }
        }
    }

    private long pop(int pages) {
        long address = heads[pages];
        heads[pages] = memory.getLong(address);
        keptBytes -= (long) pages << PAGE_SHIFT;
        return address;
    }
}
