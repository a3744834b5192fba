package dev.heaplab.gc.barrier;

import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.MutatorContext;

/**
 * Snapshot at the beginning: while a concurrent trace runs, logs each reference that is overwritten or read from a weak
 * reference, so that everything reachable at its start is marked. Every context must be a {@link SnapshotLog.Writer}.
 *
 * @param next runs too, on every access
 */
public record SnapshotBarrier(SnapshotLog log, Barrier next) implements Barrier {
    @Override
    public void onWrite(MutatorContext mutator, long holder, long slot, int oldRef, int newRef) {
        if (log.isActive() && oldRef != 0) {
            ((SnapshotLog.Writer) mutator).log(oldRef);
        }
        next.onWrite(mutator, holder, slot, oldRef, newRef);
    }

    @Override
    public int onRead(MutatorContext mutator, long holder, long slot, int ref) {
        return next.onRead(mutator, holder, slot, ref);
    }

    @Override
    public void onWeakRead(MutatorContext mutator, int ref) {
        if (log.isActive()) {
            ((SnapshotLog.Writer) mutator).log(ref);
        }
        next.onWeakRead(mutator, ref);
    }
}
