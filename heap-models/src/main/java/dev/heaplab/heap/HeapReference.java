package dev.heaplab.heap;

import dev.heaplab.collector.Barrier;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A reference that the collector clears when nothing stronger leads to its object; see {@link Heap#newReference}.
 * Thread-safe.
 */
public final class HeapReference implements AutoCloseable {
    /** When a reference is cleared. */
    public enum Strength {
        /** Only when the heap would otherwise be out of memory. */
        SOFT,
        /** When the object is neither strongly nor softly reachable. */
        WEAK,
        /** As a weak one, but it never yields its object. */
        PHANTOM
    }

    private final References table;
    private final Barrier barrier;
    private final Strength strength;
    private final @Nullable Queue<? super HeapReference> queue;
    volatile int ref;

    HeapReference(
            References table,
            Barrier barrier,
            Strength strength,
            int ref,
            @Nullable Queue<? super HeapReference> queue) {
        this.table = table;
        this.barrier = barrier;
        this.strength = strength;
        this.ref = ref;
        this.queue = queue;
    }

    public Strength strength() {
        return strength;
    }

    /** The object, or null if this is cleared or a phantom reference. */
    public int get(Mutator mutator) {
        int result = strength == Strength.PHANTOM ? Heap.NULL : ref;
        if (result != Heap.NULL) {
            barrier.onWeakRead(mutator.context, result);
        }
        return result;
    }

    public boolean isCleared() {
        return ref == Heap.NULL;
    }

    /** Clears this without queueing it. The heap keeps a reference until it is cleared, by this or by a collection. */
    @Override
    public void close() {
        table.remove(this);
    }

    void enqueue() {
        if (queue != null) {
            queue.add(this);
        }
    }
}
