package dev.heaplab.alloc.sharded;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.slab.SizeClassesPlugin;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;

/** Each thread owns a shard of size-class slabs, behind a cache that needs no atomic operation. */
public final class Sharded implements AllocatorPlugin {
    /** A small heap stays on small pages, where touching a byte commits 4 KiB and not 2 MiB. */
    private static final long SMALL_HEAP_BYTES = 4 * MIB;

    private static final Parameter<PageCachePlugin> PAGE_CACHE =
            Parameter.plugin("sharded.page-cache", PageCachePlugin.class, "run-lists", "keeps a shard's empty pages");
    private static final Parameter<RemoteChannelPlugin> CHANNEL = Parameter.plugin(
            "sharded.channel", RemoteChannelPlugin.class, "batch-queue", "carries remote frees to their owner");
    private static final Parameter<Long> CACHE =
            Parameter.size("sharded.cache", 2 * MIB, 0, GIB, "bytes by which a thread's cache of blocks may grow");
    private static final Parameter<Boolean> HUGE_PAGES =
            Parameter.flag("sharded.huge-pages", true, "ask for transparent huge pages past the first 4 MiB");

    @Override
    public String description() {
        return "size-class pages owned by threads, with batched remote frees";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SizeClassesPlugin.CHOICE, PAGE_CACHE, CHANNEL, CACHE, HUGE_PAGES);
    }

    @Override
    public boolean takesPath() {
        return false;
    }

    @Override
    public Allocator create(PageSource pages, PathPlugin path, Settings settings) {
        long hugeFrom = pages.start() - PageSource.PAGE_BYTES + SMALL_HEAP_BYTES;
        if (settings.get(HUGE_PAGES) && hugeFrom < pages.end()) {
            pages.memory().preferHugePages(hugeFrom, pages.end() - hugeFrom);
        }
        PageSource lease = pages.lease();
        return new ShardedHeap(
                lease,
                settings.get(SizeClassesPlugin.CHOICE).create(settings),
                settings.get(PAGE_CACHE).create(lease, settings),
                settings.get(CHANNEL).create(pages.memory(), settings),
                settings.get(CACHE));
    }
}
