package dev.heaplab.alloc.fit;

import dev.heaplab.memory.PageSource;
import java.util.function.LongConsumer;

/** One list, with the latest freed block first. The rest of a split block keeps its place. Not thread-safe. */
public abstract class ListFit implements Fit {
    private final FreeLists lists;

    protected ListFit(PageSource pages) {
        lists = new FreeLists(pages, 1);
    }

    protected final long first() {
        return lists.first(0);
    }

    protected final long next(long block) {
        return lists.next(block);
    }

    /** The first block that fits, from one block up to another or to the end (0); or 0. */
    protected final long search(long from, long to, long bytes) {
        for (long block = from; block != to; block = lists.next(block)) {
            if (lists.size(block) >= bytes) {
                return block;
            }
        }
        return 0;
    }

    @Override
    public void add(long block, long bytes) {
        lists.push(0, block);
    }

    @Override
    public void remove(long block, long bytes) {
        lists.remove(0, block);
    }

    @Override
    public void split(long block, long bytes, long rest, long restBytes) {
        lists.replace(0, block, rest);
    }

    @Override
    public void forEach(long minBytes, LongConsumer action) {
        lists.forEach(0, action);
    }
}
