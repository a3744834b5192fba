package dev.heaplab.heap;

import dev.heaplab.collector.Barrier;
import dev.heaplab.heap.HeapReference.Strength;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The soft, weak and phantom references of a heap that are not cleared. */
final class References {
    private final Set<HeapReference> soft = new LinkedHashSet<>();
    private final Set<HeapReference> weak = new LinkedHashSet<>();
    private final Queue<HeapReference> cleared = new ArrayDeque<>();

    synchronized HeapReference add(
            Barrier barrier, Strength strength, int ref, @Nullable Queue<? super HeapReference> queue) {
        HeapReference reference = new HeapReference(this, barrier, strength, ref, queue);
        (strength == Strength.SOFT ? soft : weak).add(reference);
        return reference;
    }

    synchronized void remove(HeapReference reference) {
        reference.ref = Heap.NULL;
        soft.remove(reference);
        weak.remove(reference);
    }

    synchronized boolean hasSoft() {
        return !soft.isEmpty();
    }

    /** Soft references are either roots or swept in one collection, never both. */
    synchronized void updateSoft(IntUnaryOperator fate) {
        update(soft, fate);
    }

    synchronized void updateWeak(IntUnaryOperator fate) {
        update(weak, fate);
    }

    /** Runs after the collection, so that a queue which throws cannot leave it half done. */
    synchronized void enqueueCleared() {
        for (HeapReference reference = cleared.poll(); reference != null; reference = cleared.poll()) {
            reference.enqueue();
        }
    }

    synchronized List<Root> describe() {
        return Stream.concat(soft.stream(), weak.stream())
                .map(reference -> new Root(
                        Root.Source.REFERENCE,
                        reference.strength().name().toLowerCase(Locale.ROOT) + " reference",
                        0,
                        reference.ref))
                .toList();
    }

    private void update(Set<HeapReference> references, IntUnaryOperator fate) {
        for (var iterator = references.iterator(); iterator.hasNext(); ) {
            HeapReference reference = iterator.next();
            int ref = fate.applyAsInt(reference.ref);
            reference.ref = ref;
            if (ref == Heap.NULL) {
                iterator.remove();
                cleared.add(reference);
            }
        }
    }
}
