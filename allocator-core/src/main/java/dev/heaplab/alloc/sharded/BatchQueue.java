package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.BlockStacks;
import dev.heaplab.alloc.Counters;
import dev.heaplab.memory.Memory;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.jctools.queues.varhandle.MpscVarHandleArrayQueue;
import org.jctools.queues.varhandle.SpmcVarHandleArrayQueue;

/**
 * Sends arrays of addresses through a bounded queue, and returns the arrays through another. The blocks themselves are
 * not touched, so their cache lines stay where they are.
 */
public final class BatchQueue implements RemoteChannelPlugin {
    private static final Parameter<Integer> BATCHES =
            Parameter.count("channel.batches", 64, 2, 1 << 16, "batches that may wait for a shard's owner");

    @Override
    public String description() {
        return "a bounded queue of batches of addresses";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(BATCHES);
    }

    @Override
    public Supplier<RemoteChannel> create(Memory memory, Settings settings) {
        int batches = settings.get(BATCHES);
        return () -> new Channel(new MpscVarHandleArrayQueue<>(batches), new SpmcVarHandleArrayQueue<>(batches));
    }

    /** A batch starts with the number of its blocks. */
    private record Channel(Queue<long[]> sent, Queue<long[]> spare) implements RemoteChannel {
        @Override
        public boolean send(long[] blocks, int from, int to, Counters counters) {
            int count = to - from;
            long[] batch = spare.poll();
            counters.atomics += batch == null ? 1 : 2;
            if (batch == null || batch.length <= count) {
                batch = new long[count + 1];
            }
            batch[0] = count;
            System.arraycopy(blocks, from, batch, 1, count);
            return sent.offer(batch);
        }

        @Override
        public void drain(BlockStacks.Sink sink) {
            for (int waiting = sent.size(); waiting > 0; waiting--) {
                long[] batch = sent.remove();
                sink.accept(batch, 1, 1 + (int) batch[0]);
                spare.offer(batch);
            }
        }
    }
}
