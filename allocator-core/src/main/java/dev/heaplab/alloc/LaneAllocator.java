package dev.heaplab.alloc;

import dev.heaplab.memory.PageSource;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/**
 * Makes a whole allocator of {@link BlockLane}s, by putting a checked 8-byte header before each block. Attaching is
 * thread-safe.
 */
public final class LaneAllocator implements Allocator {
    private final PageSource pages;
    private final Function<PageSource, BlockLane.Source> factory;
    private final Set<LaneHandle> handles = new LinkedHashSet<>();
    private BlockLane.Source source;
    private long key = newKey();

    /** @param factory creates empty lanes over a lease of {@code pages}: now, and at each reset */
    public LaneAllocator(PageSource pages, Function<PageSource, BlockLane.Source> factory) {
        this.pages = pages.lease();
        this.factory = factory;
        this.source = factory.apply(this.pages);
    }

    @Override
    public synchronized ThreadAllocator attach(Counters counters) {
        pages.memory().requireOpen();
        LaneHandle handle = new LaneHandle(this, pages.memory(), counters, source, key);
        handles.add(handle);
        return handle;
    }

    @Override
    public synchronized void reset() {
        pages.reset();
        source = factory.apply(pages);
        key = newKey();
        handles.forEach(handle -> handle.restart(source, key));
    }

    @Override
    public synchronized void verify() {
        source.verify();
    }

    synchronized boolean detach(LaneHandle handle) {
        return handles.remove(handle);
    }

    /** A new key makes every header from before a reset invalid. */
    private static long newKey() {
        return ThreadLocalRandom.current().nextLong() | 1;
    }
}
