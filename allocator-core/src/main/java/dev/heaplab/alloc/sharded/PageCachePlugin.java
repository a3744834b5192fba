package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.slab.PageCache;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;
import java.util.function.Supplier;

/** A page cache, chosen with {@code --set sharded.page-cache=NAME}. A run may be given to another shard's cache. */
public interface PageCachePlugin extends Plugin {
    /** Reads the settings once; the result is called for each shard. */
    Supplier<PageCache> create(PageSource pages, Settings settings);
}
