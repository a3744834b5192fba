package dev.heaplab.alloc;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import java.util.HashMap;
import java.util.Map;

/** A first strategy, as an outsider would write it: a free list for each size, in front of a bump pointer. */
class SizeLists implements StrategyPlugin {
    @Override
    public boolean returnsPages() {
        return false;
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new Lists(pages);
    }

    static class Lists implements Strategy {
        private final PageSource pages;
        private final Map<Long, Long> heads = new HashMap<>();
        private long cursor;
        private long limit;

        Lists(PageSource pages) {
            this.pages = pages;
        }

        @Override
        public long allocate(long bytes) {
            long block = heads.getOrDefault(bytes, 0L);
            if (block != 0) {
                heads.put(bytes, pages.memory().getLong(block));
                return block;
            }
            if (bytes > limit - cursor) {
                long run = pages.take(bytes);
                if (run == 0) {
                    return 0;
                }
                cursor = run;
                limit = run + Alignment.up(bytes, PageSource.PAGE_BYTES);
            }
            cursor += bytes;
            return cursor - bytes;
        }

        @Override
        public void free(long address, long bytes) {
            pages.memory().putLong(address, heads.getOrDefault(bytes, 0L));
            heads.put(bytes, address);
        }
    }
}
