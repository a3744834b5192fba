package dev.heaplab.alloc.strategy;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.StrategyPlugin;
import dev.heaplab.alloc.slab.RunCache;
import dev.heaplab.alloc.slab.SizeClasses;
import dev.heaplab.alloc.slab.SizeClassesPlugin;
import dev.heaplab.alloc.slab.SlabMap;
import dev.heaplab.alloc.slab.Slabs;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;

/** Segregated storage: each slab holds blocks of one size class, and a larger block takes pages of its own. */
public final class Segregated implements StrategyPlugin {
    @Override
    public String description() {
        return "a size class for each run of pages; no splitting or coalescing";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SizeClassesPlugin.CHOICE);
    }

    @Override
    public Strategy create(PageSource pages, Settings settings) {
        return new Storage(pages, settings.get(SizeClassesPlugin.CHOICE).create(settings));
    }

    private static final class Storage implements Strategy {
        private static final long CACHE_BYTES = 16 * PAGE_BYTES;

        private final PageSource pages;
        private final SizeClasses classes;
        private final SlabMap map;
        private final Slabs slabs;
        /** A path counts what sharing costs; a strategy has nobody to report to. */
        private final Counters unread = new Counters();

        Storage(PageSource pages, SizeClasses classes) {
            this.pages = pages;
            this.classes = classes;
            this.map = new SlabMap(pages);
            this.slabs = new Slabs(classes, map, new RunCache(pages, CACHE_BYTES));
        }

        @Override
        public long blockBytes(long bytes) {
            return bytes > classes.maxBytes()
                    ? Alignment.up(bytes, PAGE_BYTES)
                    : classes.blockBytes(classes.classOf(bytes));
        }

        @Override
        public long allocate(long bytes) {
            if (bytes > classes.maxBytes()) {
                return pages.take(bytes);
            }
            int sizeClass = classes.classOf(bytes);
            return slabs.hasFree(sizeClass) || slabs.grow(sizeClass, unread) ? slabs.take(sizeClass) : 0;
        }

        @Override
        public void free(long address, long bytes) {
            if (bytes > classes.maxBytes()) {
                pages.give(address, bytes);
            } else {
                slabs.give(address, unread);
            }
        }

        @Override
        public void trim() {
            slabs.pageCache().flush(unread);
        }

        @Override
        public void verify() {
            Slabs.verify(map, pages);
        }
    }
}
