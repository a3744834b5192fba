import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.sharded.RemoteChannel;
import dev.heaplab.alloc.sharded.RemoteChannelPlugin;
import dev.heaplab.memory.Memory;
import dev.heaplab.plugin.Settings;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Remote frees for {@code sharded} as a lock-free stack, linked through the blocks. The owner takes the whole stack at
 * once, so there is no ABA problem.
 */
public final class LinkedChannel implements RemoteChannelPlugin {
    private static final int MAX_WAITING_BATCHES = 64;

    @Override
    public Supplier<RemoteChannel> create(Memory memory, Settings settings) {
        return () -> new RemoteChannel() {
            private final AtomicLong top = new AtomicLong();
            private final AtomicInteger waiting = new AtomicInteger();
            private final long[] batch = new long[64];

            @Override
            public boolean send(long[] blocks, int from, int to, Counters counters) {
                if (waiting.get() >= MAX_WAITING_BATCHES) {
                    return false;
                }
                waiting.incrementAndGet();
                counters.atomics += 2;
                for (int index = from + 1; index < to; index++) {
                    memory.putLong(blocks[index - 1], blocks[index]);
                }
                while (true) {
                    long next = top.get();
                    memory.putLong(blocks[to - 1], next);
                    if (top.compareAndSet(next, blocks[from])) {
                        return true;
                    }
                    counters.atomics++;
                    counters.casRetries++;
                }
            }

            @Override
            public void drain(BlockStacks.Sink sink) {
                waiting.set(0);
                for (long block = top.getAndSet(0); block != 0; ) {
                    int count = 0;
                    for (; block != 0 && count < batch.length; block = memory.getLong(block)) {
                        batch[count++] = block;
                    }
                    sink.accept(batch, 0, count);
                }
            }
        };
    }
}
