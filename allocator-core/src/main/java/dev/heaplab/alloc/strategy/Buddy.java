package dev.heaplab.alloc.strategy;

import static dev.heaplab.alloc.Invariants.check;
import static dev.heaplab.memory.PageSource.PAGE_BYTES;
import static dev.heaplab.memory.PageSource.PAGE_SHIFT;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.alloc.fit.FreeLists;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Binary buddies in aligned chunks of 256 KiB. A block larger than a chunk takes pages of its own. */
public final class Buddy implements StrategyPlugin {
    private static final int CHUNK_ORDER = 18;
    private static final long CHUNK_BYTES = 1L << CHUNK_ORDER;

    @Override
    public String description() {
        return "powers of two, split in halves and merged with their buddies";
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new Buddies(pages);
    }

    private static final class Buddies implements Strategy {
        private final PageSource pages;
        /** A list for each order: the base-2 logarithm of a size. */
        private final FreeLists lists;

        private final Bitmap freeStarts;

        Buddies(PageSource pages) {
            this.pages = pages;
            this.lists = new FreeLists(pages, CHUNK_ORDER + 1);
            this.freeStarts = new Bitmap(pages.shadowTable(7), 0, 4);
        }

        @Override
        public long blockBytes(long bytes) {
            return bytes > CHUNK_BYTES ? Alignment.up(bytes, PAGE_BYTES) : 2 * Long.highestOneBit(bytes - 1);
        }

        @Override
        public long allocate(long bytes) {
            if (bytes > CHUNK_BYTES) {
                return pages.take(bytes);
            }
            int wanted = Long.numberOfTrailingZeros(bytes);
            for (int order = wanted; order <= CHUNK_ORDER; order++) {
                long block = lists.first(order);
                if (block != 0) {
                    remove(block, order);
                    return split(block, order, wanted);
                }
            }
            // Where no whole chunk is left, a part of one will do.
            for (int order = CHUNK_ORDER; order >= Math.max(wanted, PAGE_SHIFT); order--) {
                long block = pages.take(1L << order, 1L << order);
                if (block != 0 && block + (1L << order) > FreeLists.reach(pages)) {
                    pages.give(block, 1L << order);
                } else if (block != 0) {
                    return split(block, order, wanted);
                }
            }
            return 0;
        }

        @Override
        public void free(long address, long bytes) {
            if (bytes > CHUNK_BYTES) {
                pages.give(address, bytes);
                return;
            }
            long block = address;
            int order = Long.numberOfTrailingZeros(bytes);
            for (; order < CHUNK_ORDER && isFree(block ^ (1L << order), order); order++) {
                remove(block ^ (1L << order), order);
                block &= ~(1L << order);
            }
            if (order == CHUNK_ORDER && lists.first(order) != 0) {
                pages.give(block, CHUNK_BYTES);
            } else {
                add(block, order);
            }
        }

        @Override
        public void trim() {
            for (int order = PAGE_SHIFT; order <= CHUNK_ORDER; order++) {
                for (long block = lists.first(order); block != 0; block = lists.first(order)) {
                    remove(block, order);
                    pages.give(block, 1L << order);
                }
            }
        }

        @Override
        public void verify() {
            for (int list = 0; list <= CHUNK_ORDER; list++) {
                int order = list;
                long bytes = 1L << order;
                lists.forEach(order, block -> {
                    check(block % bytes == 0 && pages.holds(block, bytes), "a free block is aligned and held", block);
                    check(isFree(block, order), "a listed block is marked free, with its list's size", block);
                    check(order == CHUNK_ORDER || !isFree(block ^ bytes, order), "free buddies are merged", block);
                });
            }
        }

        private long split(long block, int order, int wanted) {
            for (int half = order - 1; half >= wanted; half--) {
                add(block + (1L << half), half);
            }
            return block;
        }

        private boolean isFree(long block, int order) {
            return block < pages.end() && freeStarts.get(block) && lists.size(block) == 1L << order;
        }

        private void add(long block, int order) {
            FreeLists.writeTag(pages.memory(), block, 1L << order);
            freeStarts.set(block);
            lists.push(order, block);
        }

        private void remove(long block, int order) {
            freeStarts.clear(block);
            lists.remove(order, block);
        }
    }
}
