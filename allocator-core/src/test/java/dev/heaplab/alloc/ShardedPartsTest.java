package dev.heaplab.alloc;

import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.alloc.sharded.PageCachePlugin;
import dev.heaplab.alloc.sharded.RemoteChannel;
import dev.heaplab.alloc.sharded.RemoteChannelPlugin;
import dev.heaplab.alloc.slab.PageCache;
import dev.heaplab.alloc.slab.SizeClasses;
import dev.heaplab.alloc.slab.SizeClassesPlugin;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The sharded allocator keeps its contract with each of its parts replaced. */
class ShardedPartsTest extends AllocatorContract {
    @Override
    protected AllocatorPlugin plugin() {
        return Plugins.installed().get(AllocatorPlugin.class, "sharded");
    }

    @Override
    protected Settings settings() {
        return Settings.defaults()
                .with(new OddClasses())
                .with("classes", "odd-classes")
                .with(new NoCache())
                .with("sharded.page-cache", "no-cache")
                .with(new LinkedChannel())
                .with("sharded.channel", "linked-channel");
    }

    static class OddClasses implements SizeClassesPlugin {
        @Override
        public SizeClasses create(Settings settings) {
            return new SizeClasses(24, 40, 104, 232, 408, 1000, 3000);
        }
    }

    static class NoCache implements PageCachePlugin {
        @Override
        public Supplier<PageCache> create(PageSource pages, Settings settings) {
            return () -> PageCache.none(pages);
        }
    }

    /** An unbounded stack, linked through the blocks. */
    static class LinkedChannel implements RemoteChannelPlugin {
        @Override
        public Supplier<RemoteChannel> create(Memory memory, Settings settings) {
            return () -> new RemoteChannel() {
                private final AtomicLong head = new AtomicLong();

                @Override
                public boolean send(long[] blocks, int from, int to, Counters counters) {
                    for (int at = from; at < to; at++) {
                        long block = blocks[at];
                        head.updateAndGet(next -> {
                            memory.putLong(block, next);
                            return block;
                        });
                    }
                    return true;
                }

                @Override
                public void drain(BlockStacks.Sink sink) {
                    for (long block = head.getAndSet(0); block != 0; ) {
                        long next = memory.getLong(block);
                        sink.accept(new long[] {block}, 0, 1);
                        block = next;
                    }
                }
            };
        }
    }
}
