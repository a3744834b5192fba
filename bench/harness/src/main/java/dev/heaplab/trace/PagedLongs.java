package dev.heaplab.trace;

import java.util.Arrays;

/** A list that grows a page at a time, so that it never holds its contents twice or much room to spare. */
final class PagedLongs {
    private static final int PAGE_SHIFT = 11;
    private static final int PAGE_LENGTH = 1 << PAGE_SHIFT;

    private long[][] pages = new long[1][];
    private int capacity;
    private int size;

    int size() {
        return size;
    }

    long get(int index) {
        return pages[index >>> PAGE_SHIFT][index & (PAGE_LENGTH - 1)];
    }

    void set(int index, long value) {
        pages[index >>> PAGE_SHIFT][index & (PAGE_LENGTH - 1)] = value;
    }

    void add(long value) {
        if (size == capacity) {
            addPage();
        }
        set(size++, value);
    }

    long removeLast() {
        return get(--size);
    }

    /** Moves the contents to one array, and leaves this list empty. */
    long[] drain() {
        var all = new long[size];
        for (int at = 0; at < size; at += PAGE_LENGTH) {
            System.arraycopy(pages[at >>> PAGE_SHIFT], 0, all, at, Math.min(PAGE_LENGTH, size - at));
        }
        clear();
        return all;
    }

    void clear() {
        pages = new long[1][];
        capacity = 0;
        size = 0;
    }

    private void addPage() {
        int page = capacity >>> PAGE_SHIFT;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
        }
        pages[page] = new long[PAGE_LENGTH];
        capacity += PAGE_LENGTH;
    }
}
