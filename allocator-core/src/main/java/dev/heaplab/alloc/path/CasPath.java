package dev.heaplab.alloc.path;

import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.plugin.Settings;

/** Every call is a compare-and-set, retried when it loses. */
public final class CasPath implements PathPlugin {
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
}
