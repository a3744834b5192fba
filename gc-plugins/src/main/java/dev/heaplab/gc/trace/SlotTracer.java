package dev.heaplab.gc.trace;

import dev.heaplab.memory.Memory;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import java.util.function.LongConsumer;

/**
 * A tracer that is shown reference slots through {@link #accept}. A long array goes on the stack as runs of slots, so
 * that workers can share it and no step is long. A run is a negative entry.
 */
abstract class SlotTracer extends Tracer implements LongConsumer {
    /** Entries that are popped together, so that the cache misses of their headers overlap. */
    static final int BATCH = 64;

    static final int BATCHES_PER_STEP = 1024 / BATCH;
    /** The most entries that the near slots of a batch can push. */
    static final int BATCH_SLOTS = BATCH * Integer.SIZE;

    /** A small object often ends in the next cache line, so this byte of it is fetched as well. */
    private static final int SECOND_FETCH_OFFSET = 23;

    private static final int RUN_SLOTS = 128;
    /** A run on the stack cuts a batch short, so an array up to this length is scanned at once. */
    private static final int SHORT_ARRAY_SLOTS = 32;

    private static final int COUNT_SHIFT = 40;

    /** The objects of the current batch. */
    final long[] targets = new long[BATCH];
    /** Only targets from here to {@link #tracedEnd} are followed. Null lies below. */
    long tracedStart = 1;

    long tracedEnd = Long.MAX_VALUE;

    /** Keeps the JIT from dropping the loads of {@link #fetch}. */
    @SuppressWarnings("unused")
    private int fetched;

    /** Java has no prefetch instruction, but the misses of loads in a loop this short overlap. */
    final void fetch(ObjectModel model, int count) {
        int sum = 0;
        for (int index = 0; index < count; index++) {
            sum += touch(model.memory(), targets[index]);
        }
        fetched = sum;
    }

    private static int touch(Memory memory, long address) {
        return memory.getByte(address) + memory.getByte(Math.min(address + SECOND_FETCH_OFFSET, memory.size() - 1));
    }

    /** Traces the object in a root, and returns its address from now on. Only while no other worker runs. */
    abstract long root(long address);

    /** What goes on the stack for a slot. It is asked even if the target is not traced, and then dropped. */
    abstract long entry(long slot, long target);

    /** 1 or 0, from sign bits: a branch on these would be mispredicted often. */
    final int tracedBit(long target) {
        return (int) ((~(target - tracedStart) & (target - tracedEnd)) >>> 63);
    }

    final void push(ObjectModel model, long slot) {
        long target = model.target(slot);
        if (tracedBit(target) != 0) {
            stack.push(entry(slot, target));
        }
    }

    static boolean isRun(long entry) {
        return entry < 0;
    }

    final void scanRun(ObjectModel model, long run) {
        scanSlots(model, ~run & ((1L << COUNT_SHIFT) - 1), (int) (~run >>> COUNT_SHIFT));
    }

    private void scanSlots(ObjectModel model, long first, int count) {
        long[] entries = stack.entries(count);
        int size = stack.size();
        // With != the JIT does not unroll, whose set-up costs more than a few slots take.
        for (long slot = first + (long) count * model.layout().refBytes(); slot != first; ) {
            slot -= model.layout().refBytes();
            long target = model.target(slot);
            entries[size] = entry(slot, target);
            size += tracedBit(target);
        }
        stack.resize(size);
    }

    /** Shows this tracer every slot of an object whose mark word was {@code mark}. */
    final void scan(ObjectModel model, long address, long mark, long descriptor) {
        for (int near = Descriptor.nearSlots(descriptor); near != 0; near &= near - 1) {
            accept(address + Descriptor.firstOffset(near));
        }
        if (Descriptor.hasFarSlots(descriptor)) {
            pushFarSlots(model, address, mark, descriptor);
        }
    }

    /** Queues the slots that are not among a descriptor's near ones. */
    final void pushFarSlots(ObjectModel model, long address, long mark, long descriptor) {
        if (!Descriptor.isArray(descriptor)) {
            model.forEachFarSlot(address, mark, this);
            return;
        }
        long first = address + Descriptor.fixedBytes(descriptor);
        int length = model.arrayLength(address);
        if (length <= SHORT_ARRAY_SLOTS) {
            scanSlots(model, first, length);
            return;
        }
        for (int end = length; end > 0; end -= RUN_SLOTS) {
            long start = Math.max(0, end - RUN_SLOTS);
            stack.push(~((first + (start << Descriptor.elementShift(descriptor))) | ((end - start) << COUNT_SHIFT)));
        }
    }
}
