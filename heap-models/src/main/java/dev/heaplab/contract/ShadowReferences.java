package dev.heaplab.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapReference;
import dev.heaplab.heap.HeapReference.Strength;
import dev.heaplab.heap.Mutator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The soft, weak and phantom references of a shadow heap that are not cleared, and their queue. Thread-safe. */
final class ShadowReferences {
    private static final int MAX_REFERENCES = 64;

    record Entry(HeapReference reference, ShadowObject target) {
        @Override
        public String toString() {
            return "a " + reference.strength() + " reference to " + target;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Queue<HeapReference> queue = new ArrayDeque<>();
    private final Set<HeapReference> cleared = new HashSet<>();

    /** Adds a reference, and closes the oldest when there are many. */
    synchronized void add(Heap heap, Strength strength, ShadowObject target) {
        entries.add(new Entry(heap.newReference(strength, target.ref, queue), target));
        if (entries.size() > MAX_REFERENCES) {
            entries.removeFirst().reference().close();
        }
    }

    /** Reads one of the references, which makes its object strongly reachable again. */
    synchronized @Nullable ShadowObject follow(Mutator mutator, int number) {
        if (entries.isEmpty()) {
            return null;
        }
        Entry entry = entries.get(number % entries.size());
        ShadowObject expected = entry.reference().strength() == Strength.PHANTOM ? null : entry.target();
        int actual = entry.reference().get(mutator);
        require(
                actual == ShadowObject.refOf(expected),
                "a reference is forwarded or cleared",
                "%s gave 0x%x, not 0x%x",
                entry,
                actual,
                ShadowObject.refOf(expected));
        return expected;
    }

    synchronized List<Entry> entries() {
        return List.copyOf(entries);
    }

    /** Forgets a reference that a collection has just cleared, and is about to queue. */
    synchronized void expectInQueue(Entry entry) {
        entries.remove(entry);
        cleared.add(entry.reference());
    }

    synchronized void drainQueue() {
        require(
                queue.size() == cleared.size() && cleared.equals(new HashSet<>(queue)),
                "each cleared reference is queued once",
                "%d were cleared and %d queued",
                cleared.size(),
                queue.size());
        queue.clear();
        cleared.clear();
    }
}
