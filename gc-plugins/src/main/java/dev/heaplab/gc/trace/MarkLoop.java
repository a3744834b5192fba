package dev.heaplab.gc.trace;

import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The loop of one {@link Marker} worker. An entry is an object that was unmarked when it was pushed, a run of slots, or a
 * slot (with its low bit set) whose target is to be evacuated. An object is marked when it is popped, because that takes
 * its size.
 */
final class MarkLoop extends Marker.Worker {
    private static final @Nullable MarkBitmap CONSTANT = Specialized.constant(MethodHandles.lookup(), MarkBitmap.class);
    private static final long SLOT_TAG = 1;

    private final MarkBitmap bitmap;
    private final long[] addresses = new long[BATCH];
    private final long[] headers = new long[BATCH];

    MarkLoop(MarkBitmap bitmap) {
        this.bitmap = bitmap;
    }

    @Override
    protected void step(boolean shared) {
        for (int batch = 0; batch < BATCHES_PER_STEP && stack.size() > 0; batch++) {
            for (int index = popBatch(shared) - 1; index >= 0; index--) {
                visit(addresses[index], headers[index], shared);
            }
        }
    }

    @Override
    public void accept(long slot) {
        long target = model().target(slot);
        if (isUnmarked(target)) {
            stack.push(isCandidate(target) ? slot | SLOT_TAG : target);
        }
    }

    @Override
    long root(long address) {
        if (!isUnmarked(address)) {
            return address;
        }
        if (isCandidate(address)) {
            return evacuate(address, false);
        }
        visit(address, model().mark(address), true);
        return address;
    }

    private int popBatch(boolean shared) {
        int count = 0;
        while (count < BATCH && stack.size() > 0) {
            long entry = stack.pop();
            if (isRun(entry) || (entry & SLOT_TAG) != 0) {
                scanSlots(entry, shared);
                break;
            }
            addresses[count] = entry;
            headers[count++] = model().mark(entry);
        }
        return count;
    }

    private void visit(long address, long header, boolean shared) {
        long descriptor = model().descriptor(address, header);
        long sizeBytes = model().sizeBytes(address, descriptor);
        if (marks().mark(address, sizeBytes, shared)) {
            markedBytes += sizeBytes;
            for (int near = Descriptor.nearSlots(descriptor); near != 0; near &= near - 1) {
                accept(address + Descriptor.firstOffset(near));
            }
            if (Descriptor.hasFarSlots(descriptor)) {
                pushFarSlots(model(), address, header, descriptor);
            }
        }
    }

    private void scanSlots(long entry, boolean shared) {
        if (isRun(entry)) {
            for (int index = slotCount(entry) - 1; index >= 0; index--) {
                accept(firstSlot(entry) + (long) index * model().layout().refBytes());
            }
        } else {
            long slot = entry - SLOT_TAG;
            model().retarget(slot, evacuate(model().target(slot), shared));
        }
    }

    /** Only the worker that copies an object scans it, because the copy may not be complete for the others. */
    private long evacuate(long address, boolean shared) {
        long header = model().mark(address);
        if (!MarkWord.isForwarded(header)) {
            long sizeBytes = model().sizeBytes(address, model().descriptor(address, header));
            long copy = Objects.requireNonNull(copier).copy(model(), address, header, sizeBytes, shared);
            if (copy != 0) {
                visit(copy, header, shared);
                return copy;
            }
        }
        return Copier.forwardee(model(), address);
    }

    /** Null wraps round to the highest address, so one comparison excludes it too. */
    private boolean isUnmarked(long target) {
        return Long.compareUnsigned(target - 1, ceiling - 1) < 0 && !marks().isMarked(target);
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
