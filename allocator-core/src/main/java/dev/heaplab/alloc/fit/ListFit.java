package dev.heaplab.alloc.fit;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;
import java.util.function.LongConsumer;

/**
 * One list, with the latest freed block first. The rest of a split block keeps its place. Not thread-safe.
 *
 * <p>It remembers one stretch of the list in which a search found every block too small. Blocks join only at the front
 * and only shrink in place, so later searches can leap over that stretch, and still find what they would have found.
 */
public abstract class ListFit implements Fit {
    private final FreeLists lists;
    private long blocksWithPage;

    // The stretch's first block, and the block after its last (0 for the list's end).
    private long stretchStart;
    private long stretchEnd;
    /** No block in the stretch is larger. */
    private long stretchBytes;
    /** The steps that the stretch saves, less those that searches have since taken without its help. */
    private long stretchWorth;

    protected ListFit(PageSource pages) {
        lists = new FreeLists(pages, 1);
    }

    protected final long first() {
        return lists.first(0);
    }

    protected final long next(long block) {
        return lists.next(block);
    }

    /** The first block that fits, from this block on; or 0. */
    protected final long search(long from, long bytes) {
        long block = from;
        long steps = 0;
        long largestBytes = 0;
        while (block != 0 && lists.size(block) < bytes) {
            boolean leaps = block == stretchStart && stretchStart != stretchEnd && stretchBytes < bytes;
            steps += leaps ? stretchWorth + 1 : 1;
            largestBytes = Math.max(largestBytes, leaps ? stretchBytes : lists.size(block));
            block = leaps ? stretchEnd : next(block);
        }
        stretchWorth -= steps;
        if (stretchWorth < 0) {
            stretchStart = from;
            stretchEnd = block;
            stretchBytes = largestBytes;
            stretchWorth = steps;
        }
        return block;
    }

    @Override
    public void add(long block, long bytes) {
        blocksWithPage += hasPage(block, bytes) ? 1 : 0;
        lists.push(0, block);
    }

    @Override
    public void remove(long block, long bytes) {
        blocksWithPage -= hasPage(block, bytes) ? 1 : 0;
        if (block == stretchStart || block == stretchEnd) {
            moveStretchBound(block, next(block));
        }
        lists.remove(0, block);
    }

    @Override
    public void split(long block, long bytes, long rest, long restBytes) {
        blocksWithPage -= hasPage(block, bytes) && !hasPage(rest, restBytes) ? 1 : 0;
        moveStretchBound(block, rest);
        lists.replace(0, block, rest);
    }

    @Override
    public void forEach(long minBytes, LongConsumer action) {
        lists.forEach(0, action);
    }

    /** Stops at the last such block. They were freed since the last trim, and so lie near the front. */
    @Override
    public void forEachWithPage(LongConsumer action) {
        long block = first();
        for (long left = blocksWithPage; left > 0; ) {
            long next = next(block);
            if (hasPage(block, lists.size(block))) {
                left--;
                action.accept(block);
            }
            block = next;
        }
    }

    private static boolean hasPage(long block, long bytes) {
        return Alignment.up(block, PAGE_BYTES) + PAGE_BYTES <= block + bytes;
    }

    private void moveStretchBound(long from, long to) {
        stretchStart = stretchStart == from ? to : stretchStart;
        stretchEnd = stretchEnd == from ? to : stretchEnd;
    }
}
