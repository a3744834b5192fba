package dev.heaplab.gc.trace;

import java.util.Arrays;

/** One worker's pending entries. It grows as needed, so no entry is ever dropped. Not thread-safe. */
public final class WorkStack {
    private static final int INITIAL_ENTRIES = 256;
    private static final int RETAINED_ENTRIES = 1 << 17;

    // Keeps the sizes of two workers' stacks off one cache line.
    @SuppressWarnings("unused")
    private long p0, p1, p2, p3, p4, p5, p6, p7;

    private long[] entries = new long[INITIAL_ENTRIES];
    private int size;

    public int size() {
        return size;
    }

    public void push(long entry) {
        if (size == entries.length) {
            grow();
        }
        entries[size++] = entry;
    }

    public long peek() {
        return entries[size - 1];
    }

    public long pop() {
        return entries[--size];
    }

    /** The entries, with room for {@code more}, for a loop that keeps the size in a register until {@link #resize}. */
    long[] entries(int more) {
        while (entries.length - size < more) {
            grow();
        }
        return entries;
    }

    void resize(int newSize) {
        size = newSize;
    }

    /** Empties the stack, and lets go of an array that one wide graph made large. */
    public void clear() {
        clear(RETAINED_ENTRIES);
    }

    void clear(int retainedEntries) {
        size = 0;
        if (entries.length > retainedEntries) {
            entries = new long[INITIAL_ENTRIES];
        }
    }

    /** Moves every second entry of the bottom part, whose entries are the oldest and so lead to the most work. */
    void splitInto(WorkStack packet, int maxEntries) {
        int taken = Math.min(size / 2, maxEntries);
        for (int index = 0; index < taken; index++) {
            packet.push(entries[2 * index]);
            entries[index] = entries[2 * index + 1];
        }
        int moved = Math.min(taken, size - 2 * taken);
        System.arraycopy(entries, size - moved, entries, taken, moved);
        size -= taken;
    }

    /** Moves all entries of another stack onto this one, in their order. */
    void takeAll(WorkStack packet) {
        System.arraycopy(packet.entries, 0, entries(packet.size), size, packet.size);
        size += packet.size;
        packet.size = 0;
    }

    private void grow() {
        entries = Arrays.copyOf(entries, Math.multiplyExact(entries.length, 2));
    }
}
