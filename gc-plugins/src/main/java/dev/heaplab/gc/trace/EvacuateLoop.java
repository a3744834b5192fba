package dev.heaplab.gc.trace;

import dev.heaplab.layout.MarkWord;
import dev.heaplab.model.Descriptor;
import dev.heaplab.model.ObjectModel;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The loop of one {@link Evacuator} worker. An entry is a slot that may lead into the condemned extent, or a run. */
final class EvacuateLoop extends Evacuator.Worker {
    record Constants(ObjectModel model, @Nullable CardTable cards) {}

    private static final @Nullable Constants CONSTANT = Specialized.constant(MethodHandles.lookup(), Constants.class);

    private final Constants fields;
    private final long[] slots = new long[BATCH];
    private final long[] targets = new long[BATCH];
    /** Keeps the JIT from dropping the loads that only fetch headers into the cache. */
    @SuppressWarnings("unused")
    private long fetched;

    EvacuateLoop(Constants fields, Copier copier) {
        super(copier);
        this.fields = fields;
    }

    @Override
    protected void step(boolean shared) {
        for (int batch = 0; batch < BATCHES_PER_STEP && stack.size() > 0; batch++) {
            for (int index = popBatch() - 1; index >= 0; index--) {
                update(slots[index], forward(targets[index], shared));
            }
        }
    }

    @Override
    public void accept(long slot) {
        if (isCondemned(model().target(slot))) {
            stack.push(slot);
        }
    }

    @Override
    long root(long address) {
        return isCondemned(address) ? forward(address, false) : address;
    }

    private int popBatch() {
        int count = 0;
        long headers = 0;
        while (count < BATCH && stack.size() > 0) {
            long entry = stack.pop();
            if (isRun(entry)) {
                scanRun(entry);
                break;
            }
            long target = model().target(entry);
            if (isCondemned(target)) {
                headers += model().mark(target);
                slots[count] = entry;
                targets[count++] = target;
            }
        }
        fetched = headers;
        return count;
    }

    /** Returns the object's address from now on. The worker that copies an object also scans it. */
    private long forward(long address, boolean shared) {
        long mark = model().mark(address);
        if (!MarkWord.isForwarded(mark)) {
            long descriptor = model().descriptor(address, mark);
            long copy = copier.copy(model(), address, mark, model().sizeBytes(address, descriptor), shared);
            if (copy != 0) {
                scan(copy, mark, descriptor);
                return copy;
            }
        }
        return Copier.forwardee(model(), address);
    }

    private void scan(long address, long mark, long descriptor) {
        scanNear(address, Descriptor.nearSlots(descriptor));
        if (Descriptor.hasFarSlots(descriptor)) {
            pushFarSlots(model(), address, mark, descriptor);
        }
    }

    private void scanNear(long address, int nearSlots) {
        for (int near = nearSlots; near != 0; near &= near - 1) {
            accept(address + Descriptor.firstOffset(near));
        }
    }

    private void scanRun(long run) {
        for (int index = slotCount(run) - 1; index >= 0; index--) {
            accept(firstSlot(run) + (long) index * model().layout().refBytes());
        }
    }

    private void update(long slot, long target) {
        model().retarget(slot, target);
        if (slot < condemnedStart && target >= condemnedStart) {
            remember(slot);
        }
    }

    private void remember(long slot) {
        CardTable cards = constants().cards();
        if (cards != null) {
            cards.remember(slot);
        }
    }

    private boolean isCondemned(long address) {
        return Long.compareUnsigned(address - condemnedStart, condemnedBytes) < 0;
    }

    private Constants constants() {
        return CONSTANT != null ? CONSTANT : fields;
    }

    private ObjectModel model() {
        return constants().model();
    }
}
