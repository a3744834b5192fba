package dev.heaplab.memory;

import java.util.Arrays;

/** A set of page numbers. Unlike {@link java.util.BitSet}, each operation costs no more than the range it is given. */
final class PageSet {
    private long[] words = new long[1];
    private int size;

    int size() {
        return size;
    }

    long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    /** One past the highest page in the set, or 0. */
    int end() {
        int index = words.length - 1;
        while (index > 0 && words[index] == 0) {
            index--;
        }
        return 64 * (index + 1) - Long.numberOfLeadingZeros(words[index]);
    }

    void add(int from, int to) {
        if (to >> 6 >= words.length) {
            words = Arrays.copyOf(words, Math.max(2 * words.length, (to >> 6) + 1));
        }
        for (int index = from >> 6; index <= (to - 1) >> 6; index++) {
            long added = mask(index, from, to) & ~words[index];
            words[index] |= added;
            size += Long.bitCount(added);
        }
    }

    void remove(int from, int to) {
        for (int index = from >> 6; index <= (to - 1) >> 6 && index < words.length; index++) {
            long removed = mask(index, from, to) & words[index];
            words[index] ^= removed;
            size -= Long.bitCount(removed);
        }
    }

    /** The first page of the range that is in the set, or {@code to}. */
    int nextIn(int from, int to) {
        int page = next(from, (int) Math.min(to, 64L * words.length), 0);
        return page < 0 ? to : page;
    }

    /** The first page of the range that is not in the set, or {@code to}. */
    int nextOut(int from, int to) {
        int page = next(from, to, -1);
        return page < 0 ? to : page;
    }

    private int next(int from, int to, long invert) {
        for (int index = from >> 6; from < to && index <= (to - 1) >> 6; index++) {
            long found = (word(index) ^ invert) & mask(index, from, to);
            if (found != 0) {
                return (index << 6) + Long.numberOfTrailingZeros(found);
            }
        }
        return -1;
    }

    private static long mask(int index, int from, int to) {
        return (index == from >> 6 ? -1L << from : -1L) & (index == (to - 1) >> 6 ? -1L >>> -to : -1L);
    }
}
