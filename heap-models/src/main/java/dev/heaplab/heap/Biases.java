package dev.heaplab.heap;

import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.MethodArea;
import dev.heaplab.model.ObjectModel;

/**
 * Biased locking, as in JDK 8. The owner of a bias locks and unlocks without writing the header. A bias is in force
 * while it names a mutator and has its type's epoch; only its owner may then change the header, or anyone once the world
 * is stopped. Any other bias is not held, and goes to whoever swaps it first. It has no API of its own.
 *
 * @param epochs an {@code int} for each type pointer, which changes only while the world is stopped
 */
public record Biases(ObjectModel model, Memory epochs, Revocations revocations, HeapRuntime runtime) {
    /** The epoch of a type that has given up biasing. No header has it. */
    private static final int NO_EPOCH = MarkWord.EPOCHS;

    static Biases of(HeapRuntime runtime) {
        ObjectModel model = runtime.accessor.model();
        long tableBytes = model.layout().mark().biasedLocking() ? MethodArea.END / Long.BYTES * Integer.BYTES : 0;
        return new Biases(model, Memory.reserve(tableBytes), new Revocations(), runtime);
    }

    /** Whether a biased word's bias is in force, and this mutator's. */
    boolean favours(Mutator mutator, long address, long mark) {
        return MarkWord.biasOwner(mark) == mutator.id() && MarkWord.biasEpoch(mark) == epoch(address, mark);
    }

    LockState state(long address, long mark) {
        if (isInForce(address, mark)) {
            return LockState.BIASED;
        }
        return epoch(address, mark) == NO_EPOCH ? LockState.UNLOCKED : LockState.BIASABLE;
    }

    /** Leaves the object biased towards this mutator, or not biased. A safepoint; returns the reference from now on. */
    int claim(Mutator mutator, int ref) {
        return settle(mutator, ref, true);
    }

    /** Leaves the object not biased. A safepoint unless the mutator holds the lock; returns the reference from now on. */
    int revoke(Mutator mutator, int ref) {
        return settle(mutator, ref, false);
    }

    private int settle(Mutator mutator, int ref, boolean wantsBias) {
        int current = ref;
        while (true) {
            long address = model.addressOf(current);
            long mark = model.memory().getLongVolatile(address);
            if (!isBiased(mark)) {
                return current;
            }
            if (isInForce(address, mark) && MarkWord.biasOwner(mark) != mutator.id()) {
                current = mutator.locks.keeping(current, () -> stopOwner(mutator.locks));
                continue;
            }
            int epoch = epoch(address, mark);
            long settled = wantsBias && epoch != NO_EPOCH
                    ? MarkWord.withBias(mark, mutator.id(), epoch)
                    : unbiased(mark, mutator.locks.find(current) >= 0);
            if (model.memory().compareAndSetLong(address, mark, settled)) {
                return current;
            }
        }
    }

    /** Another stop may come first, and move the object or end its bias. */
    private void stopOwner(LockStack requester) {
        runtime.collections.whileStopped(() -> true, () -> {
            int ref = requester.awaited();
            long address = model.addressOf(ref);
            long mark = model.mark(address);
            if (isBiased(mark) && isInForce(address, mark)) {
                revokeStopped(ref, address, mark);
            }
        });
    }

    private void revokeStopped(int ref, long address, long mark) {
        int type = model.typePointer(address, mark);
        boolean held = runtime.roots.mutators().stream().anyMatch(mutator -> mutator.locks.find(ref) >= 0);
        Revocations.Remedy remedy = revocations.count(type, runtime.recorder.now());
        if (held || remedy != Revocations.Remedy.BULK_REBIAS) {
            model.memory().putLong(address, unbiased(mark, held));
        }
        if (remedy != Revocations.Remedy.SINGLE) {
            setEpoch(
                    type,
                    remedy == Revocations.Remedy.BULK_REBIAS ? (epoch(address, mark) + 1) % MarkWord.EPOCHS : NO_EPOCH);
        }
    }

    /** Ends all biases of a type at once. Only locks that are held need a new header. */
    private void setEpoch(int type, int epoch) {
        epochs.putInt((long) type * Integer.BYTES, epoch);
        for (Mutator owner : runtime.roots.mutators()) {
            owner.locks.held().mapToLong(model::addressOf).forEach(address -> {
                long mark = model.mark(address);
                if (isBiased(mark) && model.typePointer(address, mark) == type) {
                    long kept = epoch == NO_EPOCH ? unbiased(mark, true) : MarkWord.withBias(mark, owner.id(), epoch);
                    model.memory().putLong(address, kept);
                }
            });
        }
    }

    private static long unbiased(long mark, boolean held) {
        return MarkWord.withLockBits(MarkWord.withoutBias(mark), held ? MarkWord.THIN : MarkWord.UNLOCKED);
    }

    private boolean isBiased(long mark) {
        return model.layout().mark().isBiased(mark);
    }

    private boolean isInForce(long address, long mark) {
        return MarkWord.biasOwner(mark) != 0 && MarkWord.biasEpoch(mark) == epoch(address, mark);
    }

    private int epoch(long address, long mark) {
        return epochs.getInt((long) model.typePointer(address, mark) * Integer.BYTES);
    }
}
