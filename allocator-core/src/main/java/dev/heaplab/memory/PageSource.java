package dev.heaplab.memory;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands out runs of pages from a range of a {@link Memory}, and charges them to a {@link Budget}. Whatever an allocator
 * or a collector stores in, it takes from here: that is how footprint is known. Lengths are rounded up to whole pages.
 * A page that is given back keeps its contents and stays resident until it is trimmed: by {@link #trim}, or when a
 * {@link #lease} gives pages back and most of them lie unused. Thread-safe.
 */
public final class PageSource {
    public static final int PAGE_SHIFT = 12;
    public static final long PAGE_BYTES = 1L << PAGE_SHIFT;

    /** Below this, writing zeros is cheaper than asking the kernel for them. */
    private static final long MIN_DISCARD_BYTES = 64 * PAGE_BYTES;

    /** Also the lock of a source and all its leases. */
    private final PageRange range;

    private final @Nullable PageSource parent;
    /** Includes the pages of this source's leases. */
    private final PageSet held;

    private final List<PageSource> leases = new ArrayList<>();
    private final List<Memory> tables = new ArrayList<>();
    private final List<Memory> spareTables = new ArrayList<>();
    private int ceilingPage = Integer.MAX_VALUE;

    /** All of {@code memory} but its first page, which holds the null address. */
    public PageSource(Memory memory) {
        this(memory, 0, memory.size(), new Budget(memory.size()));
    }

    /** The whole pages between two addresses, never the first page of the memory. */
    public PageSource(Memory memory, long from, long to, Budget budget) {
        this(new PageRange(memory, from, to, budget), null);
    }

    private PageSource(PageRange range, @Nullable PageSource parent) {
        this.range = range;
        this.parent = parent;
        this.held = parent == null ? range.held : new PageSet();
    }

    /** A source over the same range and budget that holds, and can give back, only the pages taken through it. */
    public PageSource lease() {
        synchronized (range) {
            leases.add(new PageSource(range, this));
            return leases.getLast();
        }
    }

    public Memory memory() {
        return range.memory;
    }

    public Budget budget() {
        return range.budget;
    }

    public long start() {
        return range.start;
    }

    public long end() {
        return range.address(range.pageCount);
    }

    /** Takes the lowest free run of this length, or returns 0 where range or budget has none. */
    public long take(long bytes) {
        return take(bytes, PAGE_BYTES);
    }

    /** Takes a low free run that starts at a multiple of a power of two, or returns 0. */
    public long take(long bytes, long alignment) {
        synchronized (range) {
            int first = find(bytes, alignment);
            return first >= 0 && hold(first, pages(bytes)) ? range.address(first) : 0;
        }
    }

    /** As {@link #take(long, long)}, with the pages zero. Those that are not resident are left untouched. */
    public long takeZeroed(long bytes, long alignment) {
        long address;
        long residentBytes = 0;
        synchronized (range) {
            int first = find(bytes, alignment);
            if (first < 0) {
                return 0;
            }
            int end = first + pages(bytes);
            for (int page = range.retained.nextIn(first, end); page < end; page = range.retained.nextIn(page, end)) {
                page = range.retained.nextOut(page, end);
                residentBytes = PageRange.bytes(page - first);
            }
            if (!hold(first, pages(bytes))) {
                return 0;
            }
            address = range.address(first);
        }
        long runBytes = Alignment.up(bytes, PAGE_BYTES);
        long filledBytes = runBytes - residentBytes < MIN_DISCARD_BYTES ? runBytes : residentBytes;
        memory().fill(address, filledBytes, (byte) 0);
        if (filledBytes < runBytes) {
            // Nearly free on untouched pages, and right even if someone wrote to them without holding them.
            memory().discard(address + filledBytes, runBytes - filledBytes);
        }
        return address;
    }

    /** Takes exactly the run at a page-aligned address, if all of it is free and within range and budget. */
    public boolean takeAt(long address, long bytes) {
        synchronized (range) {
            return fitsRange(address, bytes)
                    && range.isFree(page(address), pages(bytes))
                    && hold(page(address), pages(bytes));
        }
    }

    /** Gives back any run of held pages, part of an earlier run too. */
    public void give(long address, long bytes) {
        synchronized (range) {
            if (!holds(address, bytes)) {
                throw new IllegalArgumentException(
                        "the %d bytes at 0x%x are not held from this page source".formatted(bytes, address));
            }
            release(page(address), page(address) + pages(bytes));
            if (parent != null) {
                range.trimIfMostlyIdle();
            }
        }
    }

    /** Gives back every held page from a page-aligned address up to another. They stay resident. */
    public void giveAll(long from, long to) {
        synchronized (range) {
            int end = page(to);
            for (int first = held.nextIn(page(from), end); first < end; first = held.nextIn(first, end)) {
                release(first, held.nextOut(first, end));
            }
        }
    }

    /** Gives back every held page, and takes back this source's tables, to hand them out again zeroed. */
    public void reset() {
        synchronized (range) {
            giveAll(start(), end());
            budget().sampleSideTables();
            tables.forEach(table -> table.discard(0, table.size()));
            range.shadows.removeIf(shadow -> tables.contains(shadow.table()));
            spareTables.addAll(tables);
            tables.clear();
        }
    }

    /** Whether every byte of the range lies in held pages. */
    public boolean holds(long address, long bytes) {
        if (!fitsRange(address, bytes)) {
            return false;
        }
        int end = page(Alignment.up(address + bytes, PAGE_BYTES));
        synchronized (range) {
            return held.nextOut(page(Alignment.down(address, PAGE_BYTES)), end) == end;
        }
    }

    /** The first page from a page-aligned address on that nobody holds, or {@link #end()}. */
    public long nextFree(long address) {
        synchronized (range) {
            return range.address(range.held.nextOut(page(address), range.pageCount));
        }
    }

    /** The first page from a page-aligned address on that somebody holds, or {@link #end()}. */
    public long nextTaken(long address) {
        synchronized (range) {
            return range.address(range.held.nextIn(page(address), range.pageCount));
        }
    }

    /** The end of the highest page that this source holds, or {@link #start()}. */
    public long heldEnd() {
        synchronized (range) {
            return range.address(held.end());
        }
    }

    /** Keeps this source and its leases from taking pages at or above a page-aligned address. */
    public void ceiling(long address) {
        synchronized (range) {
            ceilingPage = page(address);
        }
    }

    public long heldBytes() {
        synchronized (range) {
            return PageRange.bytes(held.size());
        }
    }

    /** The bytes that were given back but may still be resident. */
    public long retainedBytes() {
        synchronized (range) {
            return PageRange.bytes(range.retained.size());
        }
    }

    /** Makes the free pages among the first {@code bytes} resident. They count as retained. */
    public void preTouch(long bytes) {
        synchronized (range) {
            int end = Math.min(pages(bytes), range.pageCount);
            for (int page = range.held.nextOut(0, end); page < end; page = range.held.nextOut(page + 1, end)) {
                memory().putByte(range.address(page), (byte) 0);
                range.retained.add(page, page + 1);
            }
        }
    }

    /** Returns retained pages to the operating system, the highest first, until at most {@code keepBytes} remain. */
    public void trim(long keepBytes) {
        synchronized (range) {
            range.trim(keepBytes);
        }
    }

    /** Leases trim when the retained bytes exceed twice the held ones by more than this: 16 MiB at first. */
    public void retain(long bytes) {
        synchronized (range) {
            range.retainBytes = bytes;
        }
    }

    /** A zeroed table outside the range, which the budget counts: see {@link Budget#sideTable}. */
    public Memory sideTable(long bytes) {
        synchronized (range) {
            Memory table = spareTables.stream()
                    .filter(spare -> spare.size() == bytes)
                    .findFirst()
                    .orElseGet(() -> budget().sideTable(bytes));
            spareTables.remove(table);
            tables.add(table);
            return table;
        }
    }

    /**
     * A side table in which the byte at {@code address >>> shift} describes an address. The entries of a page must be
     * zero when it is given back, because they are trimmed with it.
     */
    public Memory shadowTable(int shift) {
        synchronized (range) {
            Memory table = sideTable((end() >>> shift) + 2 * Long.BYTES);
            range.shadows.add(new PageRange.Shadow(table, shift));
            return table;
        }
    }

    private int find(long bytes, long alignment) {
        Alignment.requirePowerOfTwo(alignment);
        return fitsRange(start(), bytes) ? range.find(pages(bytes), alignment) : -1;
    }

    private boolean hold(int first, int pages) {
        if (!isBelowCeiling(first + pages) || !range.hold(first, first + pages)) {
            return false;
        }
        for (PageSource source = this; source.parent != null; source = source.parent) {
            source.held.add(first, first + pages);
        }
        return true;
    }

    private boolean isBelowCeiling(int endPage) {
        return endPage <= ceilingPage && (parent == null || parent.isBelowCeiling(endPage));
    }

    private void release(int first, int end) {
        range.release(first, end);
        for (PageSource source = parent; source != null && source.parent != null; source = source.parent) {
            source.held.remove(first, end);
        }
        forget(first, end);
    }

    private void forget(int first, int end) {
        held.remove(first, end);
        for (int i = 0; i < leases.size(); i++) {
            leases.get(i).forget(first, end);
        }
    }

    private boolean fitsRange(long address, long bytes) {
        return address >= start() && bytes > 0 && bytes <= end() - address;
    }

    private int page(long address) {
        if (address % PAGE_BYTES != 0) {
            throw new IllegalArgumentException("0x%x is not the start of a page".formatted(address));
        }
        return Math.clamp((address - start()) >> PAGE_SHIFT, 0, range.pageCount);
    }

    private static int pages(long bytes) {
        return (int) (Alignment.up(bytes, PAGE_BYTES) >>> PAGE_SHIFT);
    }
}
