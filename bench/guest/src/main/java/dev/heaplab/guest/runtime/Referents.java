package dev.heaplab.guest.runtime;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapReference;
import dev.heaplab.heap.Mutator;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * The referents of the guest's {@code Reference} objects, which lie outside the heap, so that no collector has to know
 * that class. A reference holds the number of its entry. Thread-safe.
 */
public final class Referents {
    private final Heap heap;
    private final Deque<Integer> freeNumbers = new ArrayDeque<>();
    private final IdentityHashMap<HeapReference, Entry> owners = new IdentityHashMap<>();
    private final Queue<Entry> pending = new ConcurrentLinkedQueue<>();
    private final Semaphore news = new Semaphore(0);
    private final Queue<HeapReference> cleared = new ConcurrentLinkedQueue<>() {
        @Override
        public boolean add(HeapReference reference) {
            if (news.availablePermits() == 0) {
                news.release();
            }
            return super.add(reference);
        }
    };

    /** Is read without the lock, since each use of a thread local does that. */
    private volatile @Nullable Entry[] entries = new Entry[64];

    private int unusedNumber = 1;

    /** The {@code Reference} itself is held weakly too: when it dies, its entry goes. */
    private record Entry(int number, HeapReference holder, HeapReference referent, boolean queued) {}

    Referents(Heap heap) {
        this.heap = heap;
    }

    /** Returns the number of a new entry, which is never 0. */
    public synchronized int add(int holder, int referent, boolean soft, boolean queued) {
        sortCleared();
        if (freeNumbers.isEmpty()) {
            if (unusedNumber == entries.length) {
                entries = Arrays.copyOf(entries, 2 * unusedNumber);
            }
            freeNumbers.push(unusedNumber++);
        }
        HeapReference.Strength strength = soft ? HeapReference.Strength.SOFT : HeapReference.Strength.WEAK;
        Entry entry = new Entry(
                freeNumbers.pop(),
                heap.newReference(HeapReference.Strength.WEAK, holder, cleared),
                heap.newReference(strength, referent, cleared),
                queued);
        entries[entry.number()] = entry;
        owners.put(entry.holder(), entry);
        owners.put(entry.referent(), entry);
        return entry.number();
    }

    public int get(int number, Mutator mutator) {
        Entry entry = entries[number];
        return entry == null ? Heap.NULL : entry.referent().get(mutator);
    }

    public void clear(int number) {
        Entry entry = entries[number];
        if (entry != null) {
            entry.referent().close();
        }
    }

    /** The next {@code Reference} that a collection has cleared and that belongs in its queue, or null. */
    public int nextPending(Mutator mutator) {
        return cleared.isEmpty() && pending.isEmpty() ? Heap.NULL : takePending(mutator);
    }

    /** Waits until a collection has cleared something since the last call. This is a safepoint. */
    public void awaitCleared(GuestThread thread) {
        thread.waits.uninterruptibly(news::acquire);
    }

    private synchronized int takePending(Mutator mutator) {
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
                entries[entry.number()] = null;
                freeNumbers.push(entry.number());
            } else if (entry != null && entry.queued() && !entry.holder().isCleared()) {
                pending.add(entry);
            }
        }
    }
}
