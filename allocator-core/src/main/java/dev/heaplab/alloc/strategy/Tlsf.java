package dev.heaplab.alloc.strategy;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.alloc.fit.BinnedFit;
import dev.heaplab.alloc.fit.CoalescingHeap;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Two-level segregated fit: looks only at the first block of two bins, so it never searches a list. */
public final class Tlsf implements StrategyPlugin {
    @Override
    public String description() {
        return "two-level segregated fit: a good fit in constant time";
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new CoalescingHeap(pages, new BinnedFit(pages) {
            @Override
            public long find(long bytes) {
                int bin = binOf(bytes);
                long block = firstIn(bin, bytes);
                return block != 0 ? block : firstIn(binAbove(bin), bytes);
            }

            // Before it reports exhaustion, it does search the one bin that may hide a block that fits.
            @Override
            public long findAny(long bytes) {
                return smallestIn(binOf(bytes), bytes);
            }
        });
    }
}
