package dev.heaplab.alloc.strategy;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.alloc.fit.BinnedFit;
import dev.heaplab.alloc.fit.CoalescingHeap;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Takes the smallest free block that fits. It is in the request's own bin, or else in the next that has any. */
public final class BestFit implements StrategyPlugin {
    @Override
    public String description() {
        return "the smallest block that fits";
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new CoalescingHeap(pages, new BinnedFit(pages) {
            @Override
            public long find(long bytes) {
                int bin = binOf(bytes);
                long block = smallestIn(bin, bytes);
                return block != 0 ? block : smallestIn(binAbove(bin), bytes);
            }
        });
    }
}
