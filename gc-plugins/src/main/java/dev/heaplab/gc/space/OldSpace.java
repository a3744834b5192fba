package dev.heaplab.gc.space;

import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.gc.trace.Extent;

/**
 * The old generation under a nursery. It grows from the start of the heap's range. Allocation and promotion are
 * thread-safe; the rest is for pauses.
 */
public interface OldSpace {
    /** Where GC threads promote to. */
    BumpLane.Source promotionTarget();

    /** Room for an object that a mutator creates directly here, or 0. Thread-safe. */
    long allocate(long sizeBytes, Counters counters);

    /** From the start of the range to the end of the highest page that the space holds. */
    Extent extent();

    long usedBytes();

    boolean contains(long address);

    /** Keeps the space below a page-aligned address. */
    void endAt(long address);

    /** A compaction is about to overwrite whatever the space keeps between its objects. */
    default void abandon() {}

    /** Starts again above the objects that a compaction has left below {@code top}. */
    void restartAt(long top);

    /** An old generation that only compaction frees. */
    static OldSpace bump(HeapContext heap) {
        return new BumpOldSpace(heap, new BumpSpace(heap.pages()));
    }
}
