package dev.heaplab.alloc.path;

import static dev.heaplab.alloc.Invariants.check;

import dev.heaplab.alloc.BlockStacks;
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
    private final BlockStacks stacks = new BlockStacks(SIZE_CLASSES);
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
        long address = stacks.pop(sizeClass(bytes));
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
        } else if (!cache(address, bytes)) {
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
            stacks.spill(bin.sizeClass, 0, bin);
        }
    }

    @Override
    void releaseAll(Strategy strategy) {
        releaseOwn(strategy);
        lanes.forEach(lane -> lane.stacks.steal(sizeClass -> lane.bin(strategy, sizeClass)));
    }

    void verify() {
        for (Bin bin : bins) {
            for (long block : stacks.blocks(bin.sizeClass)) {
                check(shared.pages().holds(block, bin.bytes), "a cached block lies in held pages", block);
            }
        }
    }

    private boolean cache(long address, long bytes) {
        boolean cached = bytes <= roomBytes && stacks.push(sizeClass(bytes), address);
        if (cached) {
            roomBytes -= bytes;
        }
        return cached;
    }

    private long refill(long bytes) {
        Strategy strategy = shared.lock(counters);
        try {
            long address = allocate(strategy, bytes);
            if (address != 0) {
                counters.refills++;
                Bin bin = bin(strategy, sizeClass(bytes));
                long fullBatch = Math.min(MAX_BATCH, makeRoom() / BATCHES_PER_CACHE / bytes);
                // A batch doubles with each refill, so a size that is seldom used strands little.
                bin.batch = (int) Math.min(2L * bin.batch + 1, fullBatch);
                int before = reserve(bin, bin.batch);
                stacks.refill(bin.sizeClass, bin.batch, bin);
                roomBytes -= (stacks.size(bin.sizeClass) - before) * bytes;
            }
            return address;
        } finally {
            shared.unlock();
        }
    }

    private void overflow(long address, long bytes) {
        Strategy strategy = shared.lock(counters);
        try {
            if (bytes > roomBytes) {
                makeRoom();
            }
            reserve(bin(strategy, sizeClass(bytes)), 1);
            if (!cache(address, bytes)) {
                strategy.free(address, bytes);
            }
        } finally {
            shared.unlock();
        }
    }

    /** Makes a stack large enough for this many more blocks, and returns its size. */
    private int reserve(Bin bin, int count) {
        int size = stacks.size(bin.sizeClass);
        if (size + count > stacks.capacity(bin.sizeClass)) {
            stacks.capacity(bin.sizeClass, Math.max(8, 2 * (size + count)));
        }
        return size;
    }

    /** Asks the policy for the cache's size, which it returns, and halves every stack until a batch fits. */
    private long makeRoom() {
        long limitBytes = policy.nextBufferBytes(shared.pages().budget().limitBytes() / lanes.size());
        long wantedBytes = Math.min(limitBytes, Math.max(MAX_CACHED_BYTES, limitBytes / BATCHES_PER_CACHE));
        while ((roomBytes = limitBytes - cachedBytes()) < wantedBytes) {
            for (int i = 0; i < bins.size(); i++) {
                Bin bin = bins.get(i);
                stacks.spill(bin.sizeClass, stacks.size(bin.sizeClass) / 2, bin);
                bin.batch /= 2;
            }
        }
        return limitBytes;
    }

    private long cachedBytes() {
        long bytes = 0;
        for (int i = 0; i < bins.size(); i++) {
            bytes += stacks.size(bins.get(i).sizeClass) * bins.get(i).bytes;
        }
        return bytes;
    }

    private Bin bin(Strategy strategy, int sizeClass) {
        Bin bin = binOfClass[sizeClass];
        if (bin == null) {
            bin = new Bin(strategy, sizeClass);
            binOfClass[sizeClass] = bin;
            bins.add(bin);
        }
        return bin;
    }

    /** The way between one stack and the locked strategy. */
    private static final class Bin implements BlockStacks.Sink, BlockStacks.Filler {
        final Strategy strategy;
        final int sizeClass;
        final long bytes;
        int batch;

        Bin(Strategy strategy, int sizeClass) {
            this.strategy = strategy;
            this.sizeClass = sizeClass;
            this.bytes = classBytes(sizeClass);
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
