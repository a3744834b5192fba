package dev.heaplab.alloc.strategy;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.alloc.fit.CoalescingHeap;
import dev.heaplab.alloc.fit.ListFit;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Searches one free list from where the last search ended, and wraps around. */
public final class NextFit implements StrategyPlugin {
    @Override
    public String description() {
        return "first fit from where the last search ended";
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new CoalescingHeap(pages, new RovingFit(pages));
    }

    private static final class RovingFit extends ListFit {
        private long rover;

        RovingFit(PageSource pages) {
            super(pages);
        }

        @Override
        public long find(long bytes) {
            long block = search(rover, bytes);
            rover = block != 0 ? block : search(first(), bytes);
            return rover;
        }

        @Override
        public void remove(long block, long bytes) {
            if (block == rover) {
                rover = next(block);
            }
            super.remove(block, bytes);
        }

        @Override
        public void split(long block, long bytes, long rest, long restBytes) {
            if (block == rover) {
                rover = rest;
            }
            super.split(block, bytes, rest, restBytes);
        }
    }
}
