package dev.heaplab.alloc.path;

import dev.heaplab.alloc.BlockLane;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.SharedStrategy;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Every call is a compare-and-set, retried when it loses. */
public final class CasPath implements PathPlugin {
    /** What the stack of one size may hold. */
    private static final long STACK_BYTES = 64 * 1024;

    @Override
    public String name() {
        return "cas";
    }

    @Override
    public String description() {
        return "compare-and-set with retry";
    }

    @Override
    public BumpLane.Source share(BumpRegion region, Settings settings) {
        return (_, counters) -> bytes -> region.claim(bytes, counters);
    }

    @Override
    public BlockLane.Source share(SharedStrategy strategy, Settings settings) {
        PageSource pages = strategy.pages();
        CasStacks stacks = new CasStacks(pages, pages.sideTable(CasStacks.HEADS_BYTES), STACK_BYTES);
        return strategy.source(counters -> new CasLane(strategy, stacks, counters), stacks::verify);
    }
}
