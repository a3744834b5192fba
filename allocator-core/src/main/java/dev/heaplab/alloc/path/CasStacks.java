package dev.heaplab.alloc.path;

import static dev.heaplab.alloc.Invariants.check;

import dev.heaplab.alloc.Counters;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;

/**
 * A bounded Treiber stack of free blocks for each size. A head holds the top block's address in its low bits, and in
 * the rest a version that every change raises, which defeats ABA. A block holds its successor and its depth.
 */
final class CasStacks {
    private static final long HEAD_SPACING_BYTES = 64;
    static final long HEADS_BYTES = LockedLane.SIZE_CLASSES * HEAD_SPACING_BYTES;
    private static final long DEPTH = 8;

    private final PageSource pages;
    private final Memory memory;
    private final Memory heads;
    private final long granuleMask;
    private final long stackBytes;

    CasStacks(PageSource pages, Memory heads, long stackBytes) {
        this.pages = pages;
        this.memory = pages.memory();
        this.heads = heads;
        this.granuleMask = -1L >>> Long.numberOfLeadingZeros(pages.end() >>> 3);
        this.stackBytes = stackBytes;
    }

    /** A block of this size, or 0. */
    long pop(long bytes, Counters counters) {
        while (true) {
            long head = head(bytes);
            long block = top(head);
            // If another thread has taken the block, the link is its data; the version then fails the swap.
            if (block == 0 || swap(bytes, head, memory.getLong(block), counters)) {
                return block;
            }
        }
    }

    /** False if the stack is full. */
    boolean push(long block, long bytes, Counters counters) {
        while (true) {
            long head = head(bytes);
            long depthBytes = bytes + (top(head) == 0 ? 0 : memory.getLong(top(head) + DEPTH));
            if (depthBytes > stackBytes) {
                return false;
            }
            memory.putLong(block, top(head));
            memory.putLong(block + DEPTH, depthBytes);
            if (swap(bytes, head, block, counters)) {
                return true;
            }
        }
    }

    /** Empties a stack, and returns its top block, from which {@link #next} leads to the others. */
    long popAll(long bytes, Counters counters) {
        while (true) {
            long head = head(bytes);
            if (top(head) == 0 || swap(bytes, head, 0, counters)) {
                return top(head);
            }
        }
    }

    long next(long block) {
        return memory.getLong(block);
    }

    void verify() {
        for (int sizeClass = 0; sizeClass < LockedLane.SIZE_CLASSES; sizeClass++) {
            long bytes = LockedLane.classBytes(sizeClass);
            for (long block = top(head(bytes)); block != 0; block = next(block)) {
                long next = next(block);
                check(next == 0 || pages.holds(next, bytes), "a stacked block links to held pages", block);
                long below = next == 0 ? 0 : memory.getLong(next + DEPTH);
                check(memory.getLong(block + DEPTH) == below + bytes, "a stacked block records its depth", block);
            }
        }
    }

    private long head(long bytes) {
        return heads.getLongVolatile(LockedLane.sizeClass(bytes) * HEAD_SPACING_BYTES);
    }

    private long top(long head) {
        return (head & granuleMask) << 3;
    }

    private boolean swap(long bytes, long head, long top, Counters counters) {
        long replacement = ((head | granuleMask) + 1) | ((top >>> 3) & granuleMask);
        counters.atomics++;
        if (heads.compareAndSetLong(LockedLane.sizeClass(bytes) * HEAD_SPACING_BYTES, head, replacement)) {
            return true;
        }
        counters.casRetries++;
        return false;
    }
}
