package dev.heaplab.alloc.path;

import static dev.heaplab.alloc.Invariants.check;

import dev.heaplab.alloc.BlockStack;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.SharedStrategy;
import dev.heaplab.alloc.Strategy;
import dev.heaplab.alloc.TlabPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thread's cache of small blocks, a stack for each size, which holds no more than the policy's buffer size. The
 * strategy's lock guards everything here but pushing and popping.
 */
final class CacheLane extends LockedLane {
    private static final int MAX_BATCH = 128;
    /** One refill takes at most this fraction of the cache. */
    private static final int BATCHES_PER_CACHE = 32;

    private final Set<CacheLane> lanes;
    private final TlabPolicy policy;
    private final @Nullable Bin[] binOfClass = new Bin[SIZE_CLASSES];
    private final List<Bin> bins = new ArrayList<>();
    private long roomBytes;

    private CacheLane(SharedStrategy shared, Set<CacheLane> lanes, TlabPolicy policy, Counters counters) {
        super(shared, counters);
        this.lanes = lanes;
        this.policy = policy;
    }

    /** A new lane that has joined {@code lanes}. */
    static CacheLane attach(SharedStrategy shared, Set<CacheLane> lanes, TlabPolicy policy, Counters counters) {
        CacheLane lane = new CacheLane(shared, lanes, policy, counters);
        shared.lock(counters);
        try {
            lanes.add(lane);
        } finally {
            shared.unlock();
        }
        return lane;
    }

    @Override
    public long allocate(long bytes) {
        if (bytes > MAX_CACHED_BYTES) {
            return super.allocate(bytes);
        }
        Bin bin = binOfClass[sizeClass(bytes)];
        long address = bin == null ? 0 : bin.pop();
        if (address == 0) {
            return refill(bytes);
        }
        roomBytes += bytes;
        return address;
    }

    @Override
    public void free(long address, long bytes) {
        if (bytes > MAX_CACHED_BYTES) {
            super.free(address, bytes);
            return;
        }
        Bin bin = binOfClass[sizeClass(bytes)];
        if (bin != null && bytes <= roomBytes && bin.push(address)) {
            roomBytes -= bytes;
        } else {
            overflow(address, bytes);
        }
    }

    @Override
    public void close() {
        shared.lock(counters);
        try {
            flush();
            lanes.remove(this);
        } finally {
            shared.unlock();
        }
    }

    @Override
    void releaseOwn(Strategy strategy) {
        policy.interrupted(cachedBytes());
        for (Bin bin : bins) {
            bin.spill(0, bin);
        }
    }

    @Override
    void releaseAll(Strategy strategy) {
        releaseOwn(strategy);
        List<Bin> all = lanes.stream().flatMap(lane -> lane.bins.stream()).toList();
        BlockStack.stealAll(all, bin -> bin);
    }

    void verify() {
        for (Bin bin : bins) {
            bin.inspect((blocks, from, to) -> {
                for (int i = from; i < to; i++) {
                    check(shared.pages().holds(blocks[i], bin.bytes), "a cached block lies in held pages", blocks[i]);
                }
            });
        }
    }

    private long refill(long bytes) {
        Strategy strategy = shared.lock(counters);
        try {
            long address = allocate(strategy, bytes);
            if (address != 0) {
                counters.refills++;
                Bin bin = bin(strategy, bytes);
                long limitBytes = makeRoom();
                // A batch doubles with each refill, so a size that is seldom used strands little.
                bin.batch =
                        (int) Math.min(2L * bin.batch + 1, Math.min(MAX_BATCH, limitBytes / BATCHES_PER_CACHE / bytes));
                int before = bin.size();
                bin.reserve(bin.batch);
                bin.refill(bin.batch, bin);
                roomBytes -= (bin.size() - before) * bytes;
            }
            return address;
        } finally {
            shared.unlock();
        }
    }

    private void overflow(long address, long bytes) {
        Strategy strategy = shared.lock(counters);
        try {
            Bin bin = bin(strategy, bytes);
            if (bytes > roomBytes) {
                makeRoom();
            }
            bin.reserve(1);
            if (bytes <= roomBytes && bin.push(address)) {
                roomBytes -= bytes;
            } else {
                strategy.free(address, bytes);
            }
        } finally {
            shared.unlock();
        }
    }

    /** Asks the policy for the cache's size, which it returns, and halves every stack until a batch fits. */
    private long makeRoom() {
        long limitBytes = policy.nextBufferBytes(shared.pages().budget().limitBytes() / lanes.size());
        long wantedBytes = Math.min(limitBytes, Math.max(MAX_CACHED_BYTES, limitBytes / BATCHES_PER_CACHE));
        while ((roomBytes = limitBytes - cachedBytes()) < wantedBytes) {
            for (int i = 0; i < bins.size(); i++) {
                Bin bin = bins.get(i);
                bin.spill(bin.size() / 2, bin);
                bin.batch /= 2;
            }
        }
        return limitBytes;
    }

    private long cachedBytes() {
        long bytes = 0;
        for (int i = 0; i < bins.size(); i++) {
            bytes += bins.get(i).size() * bins.get(i).bytes;
        }
        return bytes;
    }

    private Bin bin(Strategy strategy, long bytes) {
        Bin bin = binOfClass[sizeClass(bytes)];
        if (bin == null) {
            bin = new Bin(strategy, bytes);
            binOfClass[sizeClass(bytes)] = bin;
            bins.add(bin);
        }
        return bin;
    }

    /** The cached blocks of one size, and the way between them and the locked strategy. */
    private static final class Bin extends BlockStack implements BlockStack.Sink, BlockStack.Filler {
        final Strategy strategy;
        final long bytes;
        int batch;

        Bin(Strategy strategy, long bytes) {
            this.strategy = strategy;
            this.bytes = bytes;
        }

        void reserve(int count) {
            spill(size(), this);
            if (size() + count > capacity()) {
                capacity(Math.max(8, 2 * size() + count));
            }
        }

        @Override
        public void accept(long[] blocks, int from, int to) {
            for (int i = from; i < to; i++) {
                strategy.free(blocks[i], bytes);
            }
        }

        @Override
        public int fill(long[] blocks, int from, int to) {
            int end = from;
            while (end < to && (blocks[end] = strategy.allocate(bytes)) != 0) {
                end++;
            }
            return end;
        }
    }
}
