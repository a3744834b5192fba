package dev.heaplab.alloc;

import dev.heaplab.memory.PageSource;
import java.util.function.Function;

/** A strategy behind the one lock that every path needs when its own fast way fails. Thread-safe. */
public final class SharedStrategy {
    private final Strategy strategy;
    private final PageSource pages;
    private final CountingLock lock = new CountingLock();

    public SharedStrategy(Strategy strategy, PageSource pages) {
        this.strategy = strategy;
        this.pages = pages;
    }

    public PageSource pages() {
        return pages;
    }

    /** Takes the lock, which is re-entrant, and returns the strategy for use until {@link #unlock}. */
    public Strategy lock(Counters counters) {
        lock.lock(counters);
        return strategy;
    }

    public void unlock() {
        lock.unlock();
    }

    /** A source of these lanes, which sizes blocks and verifies as the strategy does. */
    public BlockLane.Source source(Function<Counters, BlockLane> lanes, Runnable verifyPath) {
        return new BlockLane.Source() {
            @Override
            public BlockLane attach(Counters counters) {
                return lanes.apply(counters);
            }

            @Override
            public long blockBytes(long bytes) {
                return strategy.blockBytes(bytes);
            }

            @Override
            public void verify() {
                strategy.verify();
                verifyPath.run();
            }
        };
    }
}
