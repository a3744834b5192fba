package dev.heaplab.memory;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;
import static dev.heaplab.memory.PageSource.PAGE_SHIFT;

import java.util.ArrayList;
import java.util.List;

/** What a {@link PageSource} and its leases share: which pages are free, and which of those are still resident. */
final class PageRange {
    /** A table with a byte for each {@code 1 << shift} addresses. */
    record Shadow(Memory table, int shift) {}

    final Memory memory;
    final Budget budget;
    final long start;
    final int pageCount;
    final PageSet held = new PageSet();
    /** Pages that were given back and not trimmed. */
    final PageSet retained = new PageSet();

    final List<Shadow> shadows = new ArrayList<>();
    long retainBytes = 16L << 20;

    private final FreeRuns freeRuns = new FreeRuns(held);

    PageRange(Memory memory, long from, long to, Budget budget) {
        memory.checkRange(from, to - from);
        this.memory = memory;
        this.budget = budget;
        this.start = Math.max(PAGE_BYTES, Alignment.up(from, PAGE_BYTES));
        this.pageCount = Math.toIntExact(Math.max(0, to - start) >>> PAGE_SHIFT);
    }

    /** The first page of a free run of this length and alignment, or -1. */
    int find(int pages, long alignment) {
        int lowest = freeRuns.lowest(pages);
        long first = align(lowest, alignment);
        if (first + pages > pageCount) {
            return -1;
        }
        if (first == lowest || isFree(first, pages)) {
            return (int) first;
        }
        long padded = Math.min(pageCount, pages + (alignment >> PAGE_SHIFT) - 1);
        long roomy = align(freeRuns.lowest((int) padded), alignment);
        if (isFree(roomy, pages)) {
            return (int) roomy;
        }
        // Nearly full: only a run that happens to be aligned can still serve.
        while (first + pages <= pageCount) {
            if (isFree(first, pages)) {
                return (int) first;
            }
            first = align(held.nextOut((int) first + 1, pageCount), alignment);
        }
        return -1;
    }

    boolean isFree(long first, int pages) {
        return first + pages <= pageCount && held.nextIn((int) first, (int) first + pages) == first + pages;
    }

    boolean hold(int first, int end) {
        memory.requireOpen();
        if (!budget.tryCharge(bytes(end - first))) {
            return false;
        }
        held.add(first, end);
        retained.remove(first, end);
        freeRuns.update(first, end);
        return true;
    }

    void release(int first, int end) {
        held.remove(first, end);
        retained.add(first, end);
        freeRuns.update(first, end);
        budget.refund(bytes(end - first));
    }

    /** Trims once most pages lie unused, and then far enough that the next few do not trim again. */
    void trimIfMostlyIdle() {
        if (memory.mapping().anonymous && bytes(retained.size()) - 2 * bytes(held.size()) > retainBytes) {
            trim(bytes(held.size()) + retainBytes / 2);
        }
    }

    void trim(long keepBytes) {
        long keepPages = Math.max(0, keepBytes) >> PAGE_SHIFT;
        if (retained.size() <= keepPages) {
            return;
        }
        if (!shadows.isEmpty()) {
            budget.sampleSideTables();
        }
        for (int first = retained.nextIn(0, pageCount); first < pageCount; ) {
            int end = retained.nextOut(first, pageCount);
            int kept = (int) Math.min(keepPages, end - first);
            keepPages -= kept;
            if (first + kept < end) {
                discard(first + kept, end);
            }
            first = retained.nextIn(end, pageCount);
        }
    }

    long address(int page) {
        return start + bytes(page);
    }

    static long bytes(int pages) {
        return (long) pages << PAGE_SHIFT;
    }

    private void discard(int first, int end) {
        memory.discard(address(first), bytes(end - first));
        retained.remove(first, end);
        for (Shadow shadow : shadows) {
            long from = Alignment.up(address(first) >>> shadow.shift, PAGE_BYTES);
            long to = Alignment.down(address(end) >>> shadow.shift, PAGE_BYTES);
            if (from < to) {
                shadow.table.discard(from, to - from);
            }
        }
    }

    private long align(int page, long alignment) {
        return (Alignment.up(address(page), alignment) - start) >>> PAGE_SHIFT;
    }
}
