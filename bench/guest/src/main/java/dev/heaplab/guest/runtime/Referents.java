package dev.heaplab.guest.runtime;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapReference;
import dev.heaplab.heap.Mutator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The referents of the guest's {@code Reference} objects, which lie outside the heap, so that no collector has to know
 * that class. A reference holds the number of its entry. Thread-safe.
 */
public final class Referents {
    private final Heap heap;
    private final List<@Nullable Entry> entries = new ArrayList<>(Collections.nCopies(1, null));
    private final Deque<Integer> freeNumbers = new ArrayDeque<>();
    private final IdentityHashMap<HeapReference, Entry> owners = new IdentityHashMap<>();
    private final Queue<HeapReference> cleared = new ConcurrentLinkedQueue<>();
    private final Queue<Entry> pending = new ArrayDeque<>();

    /** The {@code Reference} itself is held weakly too: when it dies, its entry goes. */
    private record Entry(int number, HeapReference holder, HeapReference referent, boolean queued) {}

    Referents(Heap heap) {
        this.heap = heap;
    }

    /** Returns the number of a new entry, which is never 0. */
    public synchronized int add(int holder, int referent, boolean soft, boolean queued) {
        sortCleared();
        if (freeNumbers.isEmpty()) {
            freeNumbers.push(entries.size());
            entries.add(null);
        }
        HeapReference.Strength strength = soft ? HeapReference.Strength.SOFT : HeapReference.Strength.WEAK;
        Entry entry = new Entry(
                freeNumbers.pop(),
                heap.newReference(HeapReference.Strength.WEAK, holder, cleared),
                heap.newReference(strength, referent, cleared),
                queued);
        entries.set(entry.number(), entry);
        owners.put(entry.holder(), entry);
        owners.put(entry.referent(), entry);
        return entry.number();
    }

    public synchronized int get(int number, Mutator mutator) {
        Entry entry = entries.get(number);
        return entry == null ? Heap.NULL : entry.referent().get(mutator);
    }

    public synchronized void clear(int number) {
        Entry entry = entries.get(number);
        if (entry != null) {
            entry.referent().close();
        }
    }

    /** The next {@code Reference} that a collection has cleared and that belongs in its queue, or null. */
    public synchronized int nextPending(Mutator mutator) {
        sortCleared();
        int holder = Heap.NULL;
        while (holder == Heap.NULL && !pending.isEmpty()) {
            holder = pending.remove().holder().get(mutator);
        }
        return holder;
    }

    @SuppressWarnings("ReferenceEquality")
    private void sortCleared() {
        for (HeapReference reference = cleared.poll(); reference != null; reference = cleared.poll()) {
            Entry entry = owners.remove(reference);
            if (entry != null && reference == entry.holder()) {
                entry.referent().close();
                owners.remove(entry.referent());
                entries.set(entry.number(), null);
                freeNumbers.push(entry.number());
            } else if (entry != null && entry.queued() && !entry.holder().isCleared()) {
                pending.add(entry);
            }
        }
    }
}
