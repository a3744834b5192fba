package dev.heaplab.alloc.strategy;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.alloc.fit.CoalescingHeap;
import dev.heaplab.alloc.fit.ListFit;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Searches one free list from its start. */
public final class FirstFit implements StrategyPlugin {
    @Override
    public String description() {
        return "the first block that fits, in one free list";
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new CoalescingHeap(pages, new ListFit(pages) {
            @Override
            public long find(long bytes) {
                return search(first(), bytes);
            }
        });
    }
}
