package dev.heaplab.heap;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The locks that one mutator holds, in any lock state, and how often. This is the only record of who owns a lock. It is
 * used by the mutator's thread, or while that is stopped.
 */
final class LockStack {
    /** Up to this many locks are found by scanning from the top, and more through an index. */
    private static final int SCANNED = 32;

    private int[] refs = {};
    private long[] holds = {};
    private int size;
    /** 0 before the first lock, after closing and while there is an index, which sends all of them the slow way. */
    private int quickLimit;

    private @Nullable Map<Integer, Integer> index;

    /** A root for the object that the mutator is stopped over: waiting for its lock, on it, or for a revocation. */
    private int awaited;

    /** Keeps an object alive across a safepoint, and returns its reference afterwards. */
    int keeping(int ref, Runnable safepoint) {
        awaited = ref;
        try {
            safepoint.run();
            return awaited;
        } finally {
            awaited = Heap.NULL;
        }
    }

    int awaited() {
        return awaited;
    }

    boolean hasQuickRoom() {
        return size < quickLimit;
    }

    /** Adds a lock that is not held yet, where there is quick room. */
    void pushQuickly(int ref) {
        int top = size++;
        refs[top] = ref;
        holds[top] = 1;
    }

    void push(int ref, long count) {
        if (size == refs.length) {
            resize(Math.max(SCANNED, 2 * size));
        }
        refs[size] = ref;
        holds[size] = count;
        if (index != null) {
            index.put(ref, size);
        }
        size++;
    }

    /** Where the lock is, or -1 if it is not held. */
    int find(int ref) {
        return index == null ? scan(ref) : index.getOrDefault(ref, -1);
    }

    /** Counts one more hold, if the lock is held. */
    boolean reenter(int ref) {
        int at = find(ref);
        if (at >= 0) {
            holds[at]++;
        }
        return at >= 0;
    }

    /** Counts one hold less; true if it was the last. */
    boolean leave(int at) {
        boolean last = --holds[at] == 0;
        if (last) {
            pop(at);
        }
        return last;
    }

    /** Removes a lock, and returns how often it was held. */
    long remove(int at) {
        long count = holds[at];
        int ref = refs[at];
        size--;
        refs[at] = refs[size];
        holds[at] = holds[size];
        if (index != null) {
            index.put(refs[at], at);
            index.remove(ref);
            if (size == 0) {
                resize(SCANNED);
            }
        }
        return count;
    }

    /** Forgets all locks, and returns them. */
    int[] clear() {
        int[] held = held().toArray();
        size = 0;
        resize(0);
        return held;
    }

    IntStream held() {
        return Arrays.stream(refs, 0, size);
    }

    IntStream roots() {
        return awaited == Heap.NULL ? held() : IntStream.concat(held(), IntStream.of(awaited));
    }

    void update(IntUnaryOperator replacement) {
        for (int at = 0; at < size; at++) {
            refs[at] = replacement.applyAsInt(refs[at]);
        }
        if (awaited != Heap.NULL) {
            awaited = replacement.applyAsInt(awaited);
        }
        reindex();
    }

    private void pop(int at) {
        if (at == size - 1 && index == null) {
            size = at;
        } else {
            remove(at);
        }
    }

    private int scan(int ref) {
        int at = size - 1;
        while (at >= 0 && refs[at] != ref) {
            at--;
        }
        return at;
    }

    private void resize(int capacity) {
        refs = Arrays.copyOf(refs, capacity);
        holds = Arrays.copyOf(holds, capacity);
        quickLimit = capacity > SCANNED ? 0 : capacity;
        reindex();
    }

    private void reindex() {
        index = null;
        if (refs.length > SCANNED) {
            index = HashMap.newHashMap(size);
            for (int at = 0; at < size; at++) {
                index.put(refs[at], at);
            }
        }
    }
}
