package dev.heaplab.memory;

import java.util.BitSet;

/**
 * Hands out runs of pages from a range of a {@link Memory}, and charges them to a {@link Budget}. Whatever an allocator
 * or a collector stores in, it takes from here: that is how footprint is known. Lengths are rounded up to whole pages.
 * A page that is given back keeps its contents and stays resident until {@link #trim}. Thread-safe.
 */
public final class PageSource {
    public static final int PAGE_SHIFT = 12;
    public static final long PAGE_BYTES = 1L << PAGE_SHIFT;

    private final Memory memory;
    private final long start;
    private final int pageCount;
    private final Budget budget;
    private final BitSet held = new BitSet();
    /** Pages that were given back and not trimmed. */
    private final BitSet retained = new BitSet();

    private int lowestFreePage;
    private long heldBytes;

    /** All of {@code memory} but its first page, which holds the null address. */
    public PageSource(Memory memory) {
        this(memory, 0, memory.size(), new Budget(memory.size()));
    }

    /** The whole pages between two addresses, never the first page of the memory. */
    public PageSource(Memory memory, long from, long to, Budget budget) {
        memory.checkRange(from, to - from);
        this.memory = memory;
        this.start = Math.max(PAGE_BYTES, Alignment.up(from, PAGE_BYTES));
        this.pageCount = Math.toIntExact(Math.max(0, to - start) >>> PAGE_SHIFT);
        this.budget = budget;
    }

    public Memory memory() {
        return memory;
    }

    public Budget budget() {
        return budget;
    }

    public long start() {
        return start;
    }

    public long end() {
        return address(pageCount);
    }

    /** Takes the lowest free run of this length, or returns 0 where range or budget has none. */
    public synchronized long take(long bytes) {
        if (!fitsRange(start, bytes)) {
            return 0;
        }
        int pages = pages(bytes);
        lowestFreePage = held.nextClearBit(lowestFreePage);
        for (int first = lowestFreePage; first <= pageCount - pages; ) {
            int obstacle = held.nextSetBit(first);
            if (obstacle < 0 || obstacle - first >= pages) {
                return hold(first, pages) ? address(first) : 0;
            }
            first = held.nextClearBit(obstacle);
        }
        return 0;
    }

    /** Takes exactly the run at a page-aligned address, if all of it is free and within range and budget. */
    public synchronized boolean takeAt(long address, long bytes) {
        if (!fitsRange(address, bytes)) {
            return false;
        }
        int first = page(address);
        return held.get(first, first + pages(bytes)).isEmpty() && hold(first, pages(bytes));
    }

    /** Gives back any run of held pages, part of an earlier run too. */
    public synchronized void give(long address, long bytes) {
        if (!fitsRange(address, bytes) || !holds(address, bytes)) {
            throw new IllegalArgumentException(
                    "the %d bytes at 0x%x are not held from this page source".formatted(bytes, address));
        }
        release(page(address), page(address) + pages(bytes));
    }

    /** Gives back every held page from a page-aligned address up to another. */
    public synchronized void giveAll(long from, long to) {
        int end = page(to);
        for (int first = held.nextSetBit(page(from)); first >= 0 && first < end; first = held.nextSetBit(first)) {
            release(first, Math.min(end, held.nextClearBit(first)));
        }
    }

    /** Whether every byte of the range lies in held pages. */
    public synchronized boolean holds(long address, long bytes) {
        if (!fitsRange(address, bytes)) {
            return false;
        }
        int last = page(Alignment.down(address + bytes - 1, PAGE_BYTES));
        for (int page = page(Alignment.down(address, PAGE_BYTES)); page <= last; page++) {
            if (!held.get(page)) {
                return false;
            }
        }
        return true;
    }

    public synchronized long heldBytes() {
        return heldBytes;
    }

    /** The bytes that were given back but may still be resident. */
    public synchronized long retainedBytes() {
        return (long) retained.cardinality() << PAGE_SHIFT;
    }

    /** Returns retained pages to the operating system, the highest first, until at most {@code keepBytes} remain. */
    public synchronized void trim(long keepBytes) {
        long excessPages = (retainedBytes() - keepBytes + PAGE_BYTES - 1) >> PAGE_SHIFT;
        while (excessPages > 0 && !retained.isEmpty()) {
            int end = retained.length();
            int first = (int) Math.max(retained.previousClearBit(end - 1) + 1L, end - excessPages);
            memory.discard(address(first), address(end) - address(first));
            retained.clear(first, end);
            excessPages -= end - first;
        }
    }

    private boolean hold(int first, int pages) {
        memory.requireOpen();
        long bytes = (long) pages << PAGE_SHIFT;
        if (!budget.tryCharge(bytes)) {
            return false;
        }
        held.set(first, first + pages);
        retained.clear(first, first + pages);
        heldBytes += bytes;
        return true;
    }

    private void release(int first, int end) {
        held.clear(first, end);
        retained.set(first, end);
        lowestFreePage = Math.min(lowestFreePage, first);
        heldBytes -= address(end) - address(first);
        budget.refund(address(end) - address(first));
    }

    private boolean fitsRange(long address, long bytes) {
        return address >= start && bytes > 0 && bytes <= end() - address;
    }

    private int page(long address) {
        if (address % PAGE_BYTES != 0) {
            throw new IllegalArgumentException("0x%x is not the start of a page".formatted(address));
        }
        return (int) ((address - start) >>> PAGE_SHIFT);
    }

    private static int pages(long bytes) {
        return (int) (Alignment.up(bytes, PAGE_BYTES) >>> PAGE_SHIFT);
    }

    private long address(int page) {
        return start + ((long) page << PAGE_SHIFT);
    }
}
