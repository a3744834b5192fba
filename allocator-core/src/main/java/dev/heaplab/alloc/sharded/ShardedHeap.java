package dev.heaplab.alloc.sharded;

import static dev.heaplab.alloc.Invariants.check;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.alloc.slab.PageCache;
import dev.heaplab.alloc.slab.SizeClasses;
import dev.heaplab.alloc.slab.Slab;
import dev.heaplab.alloc.slab.SlabMap;
import dev.heaplab.alloc.slab.Slabs;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Specialized;
import java.lang.invoke.MethodHandles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What all threads of a sharded allocator share. It has as many shards as it has had handles open at once. */
final class ShardedHeap implements Allocator {
    static final long[] NO_BLOCKS = {};

    /** Only one heap in a process gets its own class of handles: the JIT inlines no call that meets three classes. */
    private static final AtomicBoolean SPECIALIZED = new AtomicBoolean();

    final PageSource pages;
    final SizeClasses classes;
    final SlabMap map;
    final BlockTables tables;
    final LargeBlocks large;
    final long cacheBytes;

    private final Specialized<ThreadAllocator> handles;
    private final Supplier<PageCache> pageCaches;
    private final Supplier<RemoteChannel> channels;
    private final List<ThreadCache> caches = new CopyOnWriteArrayList<>();
    private final Deque<ThreadCache> abandoned = new ArrayDeque<>();
    private final List<Queue<Shard>> lenders;
    /** The sum that {@link #verify} builds: blocks that slabs have handed out, less those that it has found. */
    private long unaccountedBlocks;

    ShardedHeap(
            PageSource pages,
            SizeClasses classes,
            Supplier<PageCache> pageCaches,
            Supplier<RemoteChannel> channels,
            long cacheBytes) {
        this.pages = pages;
        this.classes = classes;
        this.map = new SlabMap(pages);
        this.tables = BlockTables.of(pages, classes);
        this.large = new LargeBlocks(pages);
        this.cacheBytes = cacheBytes;
        boolean isSpecial = pages.end() - pages.start() >= Specialized.MIN_HEAP_BYTES && !SPECIALIZED.getAndSet(true);
        this.handles = new Specialized<>(
                MethodHandles.lookup(), ThreadAllocator.class, ShardedHandle.class, isSpecial ? tables : null);
        this.pageCaches = pageCaches;
        this.channels = channels;
        this.lenders = Stream.<Queue<Shard>>generate(ConcurrentLinkedQueue::new)
                .limit(classes.count())
                .toList();
    }

    /** A thread adopts the shard of one that has finished, with all its slabs, if there is such a shard. */
    @Override
    public synchronized ThreadAllocator attach(Counters counters) {
        pages.memory().requireOpen();
        ThreadCache cache = abandoned.poll();
        if (cache == null) {
            cache = new ThreadCache(this, new Shard(this, caches.size(), pageCaches.get(), channels.get()));
            caches.add(cache);
        }
        cache.router.counters = counters;
        cache.shard.unattended = false;
        return handles.create(this, cache, counters);
    }

    synchronized void abandon(ThreadCache cache) {
        abandoned.push(cache);
    }

    /** By shard index. */
    List<ThreadCache> caches() {
        return caches;
    }

    /** Shards that had an absent owner and a free block of this class when they joined. */
    Queue<Shard> lenders(int sizeClass) {
        return lenders.get(sizeClass);
    }

    /** Before exhaustion is reported: empties every thread's cache, every channel and every page cache. */
    void reclaim(ThreadCache own, Counters counters) {
        for (ThreadCache cache : caches) {
            if (!cache.equals(own)) {
                cache.plunder(own.router, counters);
            }
        }
        own.flush(counters);
        caches.forEach(cache -> cache.shard.standIn(counters));
    }

    @Override
    public synchronized void reset() {
        pages.budget().sampleSideTables();
        for (ThreadCache cache : caches) {
            cache.stacks.clear();
            cache.shard.reset();
        }
        map.forEach(tables::markAllFree);
        map.clear();
        large.clear();
        pages.giveAll(pages.start(), pages.end());
    }

    @Override
    public synchronized void verify() {
        Slabs.verify(map, pages);
        unaccountedBlocks = 0;
        map.forEach(this::verifyLiveBlocks);
        for (ThreadCache cache : caches) {
            for (int stack = 0; stack <= cache.outbox; stack++) {
                verifyCachedBlocks(cache.stacks.blocks(stack));
            }
            unaccountedBlocks -= cache.router.sentBlocks - cache.shard.receivedBlocks();
        }
        check(unaccountedBlocks == 0, "every block that left a slab is live, cached or in a channel", pages.start());
    }

    private void verifyLiveBlocks(Slab slab) {
        unaccountedBlocks += slab.takenCount();
        for (long block = slab.start(); slab.contains(block); block += classes.blockBytes(slab.sizeClass())) {
            if (tables.tagAt(block) != BlockTables.NOT_LIVE) {
                check(slab.isTaken(block), "a live block is not free in its slab", block);
                check(tables.classAt(block) == slab.sizeClass(), "a live block has its slab's class", block);
                unaccountedBlocks--;
            }
        }
    }

    private void verifyCachedBlocks(long[] blocks) {
        unaccountedBlocks -= blocks.length;
        for (long block : blocks) {
            check(tables.tagAt(block) == BlockTables.NOT_LIVE, "a cached block is not live", block);
            check(map.get(block).isTaken(block), "a cached block is not free in its slab", block);
        }
    }
}
