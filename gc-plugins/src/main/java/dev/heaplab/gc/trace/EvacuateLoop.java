package dev.heaplab.gc.trace;

import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.Specialized;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * The loop of one {@link Evacuator} worker. An entry is a slot that may lead into the condemned extent, or a run.
 *
 * <p>A batch goes through short loops that make no call: all claims come before all copies, so that a compare-and-set
 * never waits for the cache misses of a copy. Whatever is unusual is put aside and done one by one afterwards, where the
 * first sight of it does not make the JIT discard those loops.
 */
final class EvacuateLoop extends Evacuator.Worker {
    record Constants(ObjectModel model, @Nullable CardTable cards, Bitmap reachedHandles) {}

    private static final @Nullable Constants CONSTANT = Specialized.constant(MethodHandles.lookup(), Constants.class);

    private final Constants fields;
    private final long[] slots = new long[BATCH];
    /** For each slot, the new address of its target; 0 if that has to be found one by one. */
    private final long[] copies = new long[BATCH];
    /** For each object that this worker has claimed: its address, its copy's, and its mark word. */
    private final long[] claimed = new long[3 * BATCH];

    EvacuateLoop(Constants fields, Copier copier) {
        super(copier);
        this.fields = fields;
    }

    @Override
    protected void step(boolean shared) {
        for (int batch = 0; batch < BATCHES_PER_STEP && stack.size() > 0; batch++) {
            int count = popBatch();
            fetch(model(), count);
            int withFarSlots = copyBatch(claimBatch(count, shared));
            finishBatch(updateBatch(count), withFarSlots, shared);
            if (abandons && copier.hasFailed()) {
                stack.clear();
            }
        }
    }

    @Override
    public void accept(long slot) {
        push(model(), slot);
    }

    @Override
    long entry(long slot, long target) {
        return slot;
    }

    @Override
    long root(long address) {
        return tracedBit(address) != 0 ? forward(address, false) : address;
    }

    /** Stops at a run. */
    private int popBatch() {
        long[] entries = stack.entries(0);
        int size = stack.size();
        int count = 0;
        while (count < BATCH && size > 0 && !isRun(entries[size - 1])) {
            long slot = entries[--size];
            long target = model().target(slot);
            slots[count] = slot;
            targets[count] = target;
            count += tracedBit(target);
        }
        stack.resize(size);
        return count;
    }

    /** Returns the used length of {@link #claimed}. */
    private int claimBatch(int count, boolean shared) {
        int length = 0;
        for (int index = 0; index < count; index++) {
            long address = targets[index];
            long mark = model().mark(address);
            long copy = MarkWord.forwardee(mark);
            if (!MarkWord.isForwarded(mark)) {
                long sizeBytes = model().sizeBytes(address, model().descriptor(address, mark));
                copy = copier.tryClaim(model(), address, mark, sizeBytes, shared);
                claimed[length] = address;
                claimed[length + 1] = copy;
                claimed[length + 2] = mark;
                length += 3 * Long.signum(copy);
            }
            copies[index] = copy;
        }
        return length;
    }

    /** Copies, and pushes the near slots. Leaves the copies that have far slots in {@link #claimed}, and counts them. */
    private int copyBatch(int length) {
        long[] entries = stack.entries(BATCH_SLOTS);
        int size = stack.size();
        int withFarSlots = 0;
        for (int index = 0; index < length; index += 3) {
            long address = claimed[index];
            long copy = claimed[index + 1];
            long mark = claimed[index + 2];
            long descriptor = model().descriptor(address, mark);
            copier.fill(model(), address, copy, mark, model().sizeBytes(address, descriptor));
            for (int near = Descriptor.nearSlots(descriptor); near != 0; near &= near - 1) {
                entries[size] = copy + Descriptor.firstOffset(near);
                size += tracedBit(model().target(address + Descriptor.firstOffset(near)));
            }
            if (Descriptor.hasFarSlots(descriptor)) {
                claimed[withFarSlots++] = copy;
            }
        }
        stack.resize(size);
        return withFarSlots;
    }

    /** Leaves at the start of the batch the slots that still need a copy, or remembering, and counts them. */
    private int updateBatch(int count) {
        int left = 0;
        for (int index = 0; index < count; index++) {
            long slot = slots[index];
            long copy = copies[index];
            slots[left] = slot;
            copies[left] = copy;
            targets[left] = targets[index];
            if (copy == 0) {
                left++;
            } else {
                retarget(slot, copy);
                left += oldToYoungBit(slot, copy);
            }
        }
        return left;
    }

    private void finishBatch(int unfinishedSlots, int withFarSlots, boolean shared) {
        for (int index = 0; index < withFarSlots; index++) {
            long mark = model().mark(claimed[index]);
            pushFarSlots(model(), claimed[index], mark, model().descriptor(claimed[index], mark));
        }
        for (int index = 0; index < unfinishedSlots; index++) {
            update(slots[index], copies[index] != 0 ? copies[index] : forward(targets[index], shared));
        }
        if (stack.size() > 0 && isRun(stack.peek())) {
            scanRun(model(), stack.pop());
        }
    }

    /** Returns the object's address from now on. The worker that copies an object also scans it. */
    private long forward(long address, boolean shared) {
        long mark = model().mark(address);
        if (!MarkWord.isForwarded(mark)) {
            long descriptor = model().descriptor(address, mark);
            long copy = copier.copy(model(), address, mark, model().sizeBytes(address, descriptor), shared);
            if (copy != 0) {
                scan(model(), copy, mark, descriptor);
                return copy;
            }
        }
        return Copier.forwardee(model(), address);
    }

    private void update(long slot, long target) {
        retarget(slot, target);
        if (oldToYoungBit(slot, target) != 0) {
            remember(slot);
        }
    }

    private void retarget(long slot, long target) {
        if (model().slotsHoldAddresses()) {
            model().retarget(slot, target);
        } else {
            reach(slot);
        }
    }

    private void reach(long slot) {
        constants().reachedHandles().setAtomically(ObjectModel.expand(model().readRef(slot)));
    }

    private void remember(long slot) {
        CardTable cards = constants().cards();
        if (cards != null) {
            cards.remember(slot);
        }
    }

    private int oldToYoungBit(long slot, long target) {
        return (int) (((slot - oldEnd) & ~(target - oldEnd)) >>> 63);
    }

    private Constants constants() {
        return CONSTANT != null ? CONSTANT : fields;
    }

    private ObjectModel model() {
        return constants().model();
    }
}
