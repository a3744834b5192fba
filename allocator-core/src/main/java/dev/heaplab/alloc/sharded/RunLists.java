package dev.heaplab.alloc.sharded;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.KIB;

import dev.heaplab.alloc.slab.PageCache;
import dev.heaplab.alloc.slab.RunCache;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.function.Supplier;

/** Gives each shard a {@link RunCache}. */
public final class RunLists implements PageCachePlugin {
    private static final Parameter<Long> SIZE =
            Parameter.size("page-cache.size", 512 * KIB, 0, GIB, "bytes of empty pages that a shard keeps");

    @Override
    public String description() {
        return "a bounded list of empty page runs for each length";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SIZE);
    }

    @Override
    public Supplier<PageCache> create(PageSource pages, Settings settings) {
        long limitBytes = settings.get(SIZE);
        return () -> new RunCache(pages, limitBytes);
    }
}
