package dev.heaplab.alloc.fit;

import dev.heaplab.memory.PageSource;
import java.util.function.LongConsumer;

/**
 * Indexes the free blocks of a {@link CoalescingHeap}, and chooses among them. A block has at least 16 bytes, of which
 * the first 4 and the last 4 are the heap's. One thread calls at a time.
 */
public interface Fit {
    /** A block of at least this size, which stays in the index; or 0. */
    long find(long bytes);

    /** As {@link #find}, when no more pages can be had: 0 only if no block fits. */
    default long findAny(long bytes) {
        return find(bytes);
    }

    void add(long block, long bytes);

    void remove(long block, long bytes);

    /** The front of a block was allocated, and this is its rest. */
    default void split(long block, long bytes, long rest, long restBytes) {
        remove(block, bytes);
        add(rest, restBytes);
    }

    /** Visits every block of at least this size, and perhaps others. The action may remove the block it is given. */
    void forEach(long minBytes, LongConsumer action);

    /** As {@link #forEach}, for the blocks that cover a whole page. */
    default void forEachWithPage(LongConsumer action) {
        forEach(PageSource.PAGE_BYTES, action);
    }
}
