package dev.heaplab.gc.trace;

import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.Specialized;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The loop of one {@link Marker} worker. An entry is an object, a run of slots, or a slot (with its low bit set) whose
 * target is to be evacuated. An object is marked when it is popped, because that takes its size.
 */
final class MarkLoop extends Marker.Worker {
    private static final @Nullable MarkBitmap CONSTANT = Specialized.constant(MethodHandles.lookup(), MarkBitmap.class);
    private static final long SLOT_TAG = 1;

    private final MarkBitmap bitmap;

    MarkLoop(MarkBitmap bitmap) {
        this.bitmap = bitmap;
    }

    @Override
    protected void step(boolean shared) {
        for (int batch = 0; batch < BATCHES_PER_STEP && stack.size() > 0; batch++) {
            int count = popUnmarked();
            fetch(model(), count);
            for (int left = markBatch(count, shared); left != 0; left--) {
                finishIrregular(targets[left - 1], shared);
            }
            if (count == 0 && stack.size() > 0) {
                processSlots(shared);
            }
        }
    }

    @Override
    public void accept(long slot) {
        push(model(), slot);
    }

    @Override
    long entry(long slot, long target) {
        return candidates == null ? target : entryAmongCandidates(slot, target);
    }

    @Override
    long root(long address) {
        if (tracedBit(address) == 0 || marks().isMarked(address)) {
            return address;
        }
        if (isCandidate(address) && copier != null) {
            return evacuate(address, false);
        }
        long current = isCandidate(address) ? Copier.current(model(), address) : address;
        stack.push(current);
        return current;
    }

    /** Stops at an entry that is no object. No branch depends on a mark, so the bitmap's cache misses overlap. */
    private int popUnmarked() {
        long[] entries = stack.entries(0);
        int size = stack.size();
        int count = 0;
        while (count < BATCH && size > 0 && isObject(entries[size - 1])) {
            long address = entries[--size];
            targets[count] = address;
            count += marks().bits().bit(address) ^ 1;
        }
        stack.resize(size);
        return count;
    }

    /**
     * Marks the batch and pushes its near slots, in a loop that makes no call. Leaves the objects that need more at the
     * start of the batch, and returns their number.
     */
    private int markBatch(int count, boolean shared) {
        long[] entries = stack.entries(BATCH_SLOTS);
        int size = stack.size();
        int irregular = 0;
        long bytes = 0;
        for (int index = 0; index < count; index++) {
            long address = targets[index];
            long descriptor = model().descriptor(address);
            long sizeBytes = model().sizeBytes(address, descriptor);
            if (marks().markHead(address, sizeBytes, shared)) {
                bytes += sizeBytes;
                for (int near = Descriptor.nearSlots(descriptor); near != 0; near &= near - 1) {
                    long slot = address + Descriptor.firstOffset(near);
                    long target = model().target(slot);
                    entries[size] = entry(slot, target);
                    size += tracedBit(target);
                }
                if (Descriptor.hasFarSlots(descriptor) || MarkBitmap.leavesSpan(address, sizeBytes)) {
                    targets[irregular++] = address;
                }
            }
        }
        stack.resize(size);
        markedBytes += bytes;
        return irregular;
    }

    private void finishIrregular(long address, boolean shared) {
        long mark = model().mark(address);
        long descriptor = model().descriptor(address, mark);
        long sizeBytes = model().sizeBytes(address, descriptor);
        if (MarkBitmap.leavesSpan(address, sizeBytes)) {
            marks().markTail(address, address + sizeBytes, shared);
        }
        if (Descriptor.hasFarSlots(descriptor)) {
            pushFarSlots(model(), address, mark, descriptor);
        }
    }

    /** Processes the entries on top of the stack that are no objects, until a batch of objects may be ready. */
    private void processSlots(boolean shared) {
        long[] pending = targets;
        int count = 0;
        while (count < BATCH && stack.size() > 0 && isSlot(stack.peek())) {
            pending[count++] = stack.pop() - SLOT_TAG;
        }
        for (int index = 0; index < count; index++) {
            model().retarget(pending[index], evacuate(model().target(pending[index]), shared));
        }
        if (count == 0 && isRun(stack.peek())) {
            scanRun(model(), stack.pop());
        }
    }

    /** Only the worker that copies an object pushes it, because the copy may not be complete for the others. */
    private long evacuate(long address, boolean shared) {
        if (marks().isMarked(address)) {
            return address;
        }
        long mark = model().mark(address);
        if (MarkWord.isForwarded(mark)) {
            return Copier.forwardee(model(), address);
        }
        long descriptor = model().descriptor(address, mark);
        long sizeBytes = model().sizeBytes(address, descriptor);
        long copy = Objects.requireNonNull(copier).copy(model(), address, mark, sizeBytes, shared);
        if (copy == address) {
            // It found no room, and its own header is now a forwarding address.
            markedBytes += marks().mark(address, sizeBytes, shared) ? sizeBytes : 0;
            scan(model(), address, mark, descriptor);
        } else if (copy != 0) {
            stack.push(copy);
        }
        return copy != 0 ? copy : Copier.forwardee(model(), address);
    }

    /** Without a copier, the candidates are what an abandoned evacuation may have copied already. */
    private long entryAmongCandidates(long slot, long target) {
        if (tracedBit(target) == 0 || !isCandidate(target)) {
            return target;
        }
        if (copier != null) {
            return slot | SLOT_TAG;
        }
        long current = Copier.current(model(), target);
        if (current != target) {
            model().retarget(slot, current);
        }
        return current;
    }

    private static boolean isObject(long entry) {
        return (entry & (Long.MIN_VALUE | SLOT_TAG)) == 0;
    }

    private static boolean isSlot(long entry) {
        return (entry & (Long.MIN_VALUE | SLOT_TAG)) == SLOT_TAG;
    }

    private boolean isCandidate(long target) {
        return candidates != null && candidates.test(target);
    }

    private MarkBitmap marks() {
        return CONSTANT != null ? CONSTANT : bitmap;
    }

    private ObjectModel model() {
        return marks().model();
    }
}
