package org.example;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.alloc.fit.BinnedFit;
import dev.heaplab.alloc.fit.CoalescingHeap;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Made of heaplab's parts: the best fit in the request's own bin, or else any block of the next bin that has one. */
public final class SmallestBin implements StrategyPlugin {
    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new CoalescingHeap(pages, new BinnedFit(pages) {
            @Override
            public long find(long bytes) {
                int bin = binOf(bytes);
                long block = smallestIn(bin, bytes);
                return block != 0 ? block : firstIn(binAbove(bin), bytes);
            }
        });
    }
}
