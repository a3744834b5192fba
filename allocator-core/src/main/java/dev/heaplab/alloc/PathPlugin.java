package dev.heaplab.alloc;

import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;

/** A way for threads to share single-threaded allocation state. The same paths serve blocks and objects. */
public interface PathPlugin extends Plugin {
    /** Shares a region whose whole state is one pointer. */
    BumpLane.Source share(BumpRegion region, Settings settings);

    /** Shares a strategy. */
    BlockLane.Source share(SharedStrategy strategy, Settings settings);
}
