package dev.heaplab.alloc.fit;

import static dev.heaplab.alloc.Invariants.check;

import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import java.util.function.LongConsumer;

/**
 * Numbered, doubly linked lists of free blocks. A block starts with its size and two links, each 32 bits in units of 8
 * bytes. So a block of 16 bytes has room for a boundary tag too, and lists reach the first 32 GiB of a page source. Not
 * thread-safe.
 */
public final class FreeLists {
    private static final long NEXT = 4;
    private static final long PREVIOUS = 8;

    private final Memory memory;
    private final long origin;
    private final long[] heads;

    public FreeLists(PageSource pages, int count) {
        this.memory = pages.memory();
        this.origin = pages.start() - 8;
        this.heads = new long[count];
    }

    /** The address at which the blocks of these pages must end. */
    public static long reach(PageSource pages) {
        return Math.min(pages.end(), pages.start() + (32L << 30) - PageSource.PAGE_BYTES);
    }

    /** The size in a tag: the first 4 bytes of a free block, or its last. */
    public static long readTag(Memory memory, long address) {
        return Integer.toUnsignedLong(memory.getInt(address)) << 3;
    }

    public static void writeTag(Memory memory, long address, long bytes) {
        memory.putInt(address, (int) (bytes >>> 3));
    }

    public long size(long block) {
        return readTag(memory, block);
    }

    /** The first block of a list, or 0. */
    public long first(int list) {
        return heads[list];
    }

    /** The next block of its list, or 0. */
    public long next(long block) {
        return link(block + NEXT);
    }

    public void push(int list, long block) {
        insert(list, 0, block, heads[list]);
    }

    public void remove(int list, long block) {
        join(list, link(block + PREVIOUS), next(block));
    }

    /** Puts a block in the place of another, which it may overlap. */
    public void replace(int list, long block, long replacement) {
        insert(list, link(block + PREVIOUS), replacement, next(block));
    }

    /** Visits the blocks of a list, and checks their links. The action may remove the block that it is given. */
    public void forEach(int list, LongConsumer action) {
        check(heads[list] == 0 || link(heads[list] + PREVIOUS) == 0, "a list's first block follows none", heads[list]);
        for (long block = heads[list]; block != 0; ) {
            long next = next(block);
            check(next == 0 || link(next + PREVIOUS) == block, "a free block's successor links back to it", block);
            action.accept(block);
            block = next;
        }
    }

    private void insert(int list, long previous, long block, long next) {
        join(list, previous, block);
        join(list, block, next);
    }

    private void join(int list, long previous, long next) {
        if (previous == 0) {
            heads[list] = next;
        } else {
            setLink(previous + NEXT, next);
        }
        if (next != 0) {
            setLink(next + PREVIOUS, previous);
        }
    }

    private long link(long address) {
        long offset = readTag(memory, address);
        return offset == 0 ? 0 : origin + offset;
    }

    private void setLink(long address, long block) {
        writeTag(memory, address, block == 0 ? 0 : block - origin);
    }
}
