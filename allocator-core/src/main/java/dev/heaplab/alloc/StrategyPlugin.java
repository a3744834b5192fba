package dev.heaplab.alloc;

import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** An allocator made of a single-threaded {@link Strategy}, which works under every path. */
public interface StrategyPlugin extends AllocatorPlugin {
    /** Creates an empty strategy. A reset takes back its pages and side tables, and creates another. */
    Strategy create(PageSource pages, Settings settings);

    @Override
    default Allocator create(PageSource pages, PathPlugin path, Settings settings) {
        return new LaneAllocator(
                pages, lease -> path.share(new SharedStrategy(create(lease, settings), lease), settings));
    }
}
