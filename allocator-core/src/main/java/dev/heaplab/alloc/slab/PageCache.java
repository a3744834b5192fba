package dev.heaplab.alloc.slab;

import dev.heaplab.alloc.Counters;
import dev.heaplab.memory.PageSource;

/** Stands between slabs and the page source, and may keep empty runs of pages. One thread uses it at a time. */
public interface PageCache {
    /** A run of whole pages, or 0. */
    long take(long bytes, Counters counters);

    void give(long address, long bytes, Counters counters);

    /** Gives everything that it keeps to the page source. */
    default void flush(Counters counters) {}

    /** Keeps nothing. */
    static PageCache none(PageSource pages) {
        return new PageCache() {
            @Override
            public long take(long bytes, Counters counters) {
                counters.atomics++;
                return pages.take(bytes);
            }

            @Override
            public void give(long address, long bytes, Counters counters) {
                counters.atomics++;
                pages.give(address, bytes);
            }
        };
    }
}
