package dev.heaplab.gc.trace;

import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import java.util.function.LongConsumer;

/**
 * A tracer that is shown reference slots through {@link #accept}. A long array goes on the stack as runs of slots, so
 * that workers can share it and no step is long. A run is a negative entry.
 */
abstract class SlotTracer extends Tracer implements LongConsumer {
    /** Entries that are popped together, so that the cache misses of their headers overlap. */
    static final int BATCH = 16;

    static final int BATCHES_PER_STEP = 64;

    private static final int RUN_SLOTS = 128;
    private static final int COUNT_SHIFT = 40;

    /** Traces the object in a root, and returns its address from now on. Only while no other worker runs. */
    abstract long root(long address);

    static boolean isRun(long entry) {
        return entry < 0;
    }

    static long firstSlot(long run) {
        return ~run & ((1L << COUNT_SHIFT) - 1);
    }

    static int slotCount(long run) {
        return (int) (~run >>> COUNT_SHIFT);
    }

    /** Queues the slots that are not among a descriptor's near ones. */
    final void pushFarSlots(ObjectModel model, long address, long mark, long descriptor) {
        if (!Descriptor.isArray(descriptor)) {
            model.forEachFarSlot(address, mark, this);
            return;
        }
        long first = address + Descriptor.fixedBytes(descriptor);
        for (int end = model.arrayLength(address); end > 0; end -= RUN_SLOTS) {
            long start = Math.max(0, end - RUN_SLOTS);
            stack.push(~((first + (start << Descriptor.elementShift(descriptor))) | ((end - start) << COUNT_SHIFT)));
        }
    }
}
