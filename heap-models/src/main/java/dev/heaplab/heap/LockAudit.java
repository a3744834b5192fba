package dev.heaplab.heap;

import dev.heaplab.layout.MarkWord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The verifier's check of headers against the lock stacks and monitors of one stopped heap. */
final class LockAudit {
    private final Locks locks;
    private final Map<Integer, Mutator> holders = new HashMap<>();
    private final boolean anyInUse;

    LockAudit(Locks locks, List<Mutator> mutators) {
        this.locks = locks;
        for (Mutator mutator : mutators) {
            mutator.locks.held().forEach(ref -> {
                Mutator other = holders.put(ref, mutator);
                if (other != null) {
                    throw new BrokenHeapException("broken invariant \"a lock has one holder\": %s and %s hold the same"
                            .formatted(other, mutator));
                }
            });
        }
        anyInUse = !holders.isEmpty() || locks.monitors().size() > 0;
    }

    /** The first invariant that an otherwise sound object breaks, or null. */
    @Nullable
    String check(int ref, long mark) {
        Mutator holder = anyInUse ? holders.get(ref) : null;
        Monitor monitor = anyInUse ? locks.monitors().find(ref) : null;
        LockState state = locks.state(ref);
        if ((state == LockState.INFLATED) != (monitor != null)) {
            return "a header is inflated exactly when its object has a monitor";
        }
        if (monitor != null) {
            return monitor.held == (holder != null) ? null : "a monitor is held exactly when it is on a lock stack";
        }
        if (state == LockState.BIASED) {
            return holder == null || holder.id() == MarkWord.biasOwner(mark)
                    ? null
                    : "only the owner of a bias holds the lock";
        }
        return (state == LockState.THIN) == (holder != null)
                ? null
                : "a header is locked exactly when its object is on a lock stack";
    }
}
