package dev.heaplab.alloc.path;

import dev.heaplab.alloc.BlockLane;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.CountingLock;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.SharedStrategy;
import dev.heaplab.plugin.Settings;

/** Every call takes one lock. */
public final class LockPath implements PathPlugin {
    @Override
    public String name() {
        return "lock";
    }

    @Override
    public String description() {
        return "one lock around every call";
    }

    @Override
    public BumpLane.Source share(BumpRegion region, Settings settings) {
        CountingLock lock = new CountingLock();
        return (_, counters) -> bytes -> {
            lock.lock(counters);
            try {
                return region.claimExclusively(bytes, counters);
            } finally {
                lock.unlock();
            }
        };
    }

    @Override
    public BlockLane.Source share(SharedStrategy strategy, Settings settings) {
        return strategy.source(counters -> new LockedLane(strategy, counters), () -> {});
    }
}
