package dev.heaplab.gc.barrier;

import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.gc.trace.CardTable;
import dev.heaplab.model.ObjectModel;
import org.jspecify.annotations.Nullable;

/**
 * Remembers each slot of an old object that gets a reference to a young one. A write to a young object costs one test.
 *
 * @param ages must be a constant to the JIT too, or every write pays for a call
 */
public record CardBarrier(ObjectModel model, CardTable cards, Ages ages) implements Barrier {
    /** Tells the generations apart. The answers may change only in a pause. */
    @FunctionalInterface
    public interface Ages {
        /** Whether this address, of an object or of a slot inside one, is in the young generation. */
        boolean isYoung(long address);
    }

    @Override
    public boolean needsOldRef() {
        return false;
    }

    @Override
    public void onWrite(MutatorContext mutator, long holder, long slot, int oldRef, int newRef) {
        if (!ages.isYoung(holder) && newRef != 0 && ages.isYoung(model.addressOf(newRef))) {
            cards.remember(slot);
        }
    }

    /** For {@link dev.heaplab.collector.Collector#checkSlot}. */
    public @Nullable String checkSlot(long slot, long target) {
        boolean missed = !ages.isYoung(slot) && ages.isYoung(target) && !cards.isRemembered(slot);
        return missed ? "every reference from an old object to a young one is remembered" : null;
    }
}
