package dev.heaplab.alloc.path;

import dev.heaplab.alloc.BlockLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.SharedStrategy;
import dev.heaplab.alloc.Strategy;

/** Takes the strategy's lock for every call. The lanes that cache blocks fall back on it. */
class LockedLane implements BlockLane {
    /** Larger blocks are not cached. */
    static final long MAX_CACHED_BYTES = 1024;
    /** Cached blocks are kept apart by their exact size. */
    static final int SIZE_CLASSES = sizeClass(MAX_CACHED_BYTES) + 1;

    final SharedStrategy shared;
    final Counters counters;

    LockedLane(SharedStrategy shared, Counters counters) {
        this.shared = shared;
        this.counters = counters;
    }

    static int sizeClass(long bytes) {
        return (int) (bytes >>> 3);
    }

    static long classBytes(int sizeClass) {
        return (long) sizeClass << 3;
    }

    /** Under the lock: frees the blocks that this lane has cached. */
    void releaseOwn(Strategy strategy) {}

    /** Under the lock: frees the blocks that any lane has cached. */
    void releaseAll(Strategy strategy) {
        releaseOwn(strategy);
    }

    /** Under the lock: allocates, and spares no effort before it reports exhaustion. */
    final long allocate(Strategy strategy, long bytes) {
        long address = strategy.allocate(bytes);
        if (address != 0) {
            return address;
        }
        releaseAll(strategy);
        strategy.trim();
        return strategy.allocate(bytes);
    }

    @Override
    public long allocate(long bytes) {
        Strategy strategy = shared.lock(counters);
        try {
            return allocate(strategy, bytes);
        } finally {
            shared.unlock();
        }
    }

    @Override
    public void free(long address, long bytes) {
        Strategy strategy = shared.lock(counters);
        try {
            strategy.free(address, bytes);
        } finally {
            shared.unlock();
        }
    }

    @Override
    public final boolean resize(long address, long oldBytes, long newBytes) {
        Strategy strategy = shared.lock(counters);
        try {
            return strategy.resize(address, oldBytes, newBytes);
        } finally {
            shared.unlock();
        }
    }

    @Override
    public final void flush() {
        Strategy strategy = shared.lock(counters);
        try {
            releaseOwn(strategy);
            strategy.trim();
        } finally {
            shared.unlock();
        }
    }
}
