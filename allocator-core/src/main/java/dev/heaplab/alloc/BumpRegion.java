package dev.heaplab.alloc;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A range that many threads allocate from by moving one shared cursor. When it runs out, its {@link Supply} may extend
 * it or move it elsewhere. Sizes are positive multiples of 8, and 0 means exhaustion.
 */
public final class BumpRegion {
    /** Finds more room for a region. It is called by one thread at a time. */
    @FunctionalInterface
    public interface Supply {
        /** For a region of fixed extent. */
        Supply NONE = (_, _) -> false;

        /** Calls {@link #extendTo} or {@link #moveTo} so that {@code bytes} should fit, or returns false. */
        boolean provide(BumpRegion region, long bytes);
    }

    /** The cursor while the region moves: above every limit, so that nothing fits and every pending update fails. */
    private static final long MOVING = Long.MAX_VALUE;

    private static final VarHandle CURSOR;

    static {
        try {
            CURSOR = MethodHandles.lookup().findVarHandle(BumpRegion.class, "cursor", long.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("BumpRegion.cursor", e);
        }
    }

    private final Supply supply;
    private final CountingLock supplyLock = new CountingLock();
    private volatile long cursor;
    private volatile long limit;
    private volatile long capacityBytes;

    /** An empty region, which may hand out about {@code capacityBytes} before it is exhausted. */
    public BumpRegion(long capacityBytes, Supply supply) {
        this.capacityBytes = capacityBytes;
        this.supply = supply;
    }

    /** Claims bytes by compare-and-set. */
    public long claim(long bytes, Counters counters) {
        while (true) {
            long address = cursor;
            if (bytes <= limit - address) {
                if (advance(address, bytes, counters)) {
                    return address;
                }
            } else if (!replenish(bytes, counters)) {
                return 0;
            }
        }
    }

    /** Claims bytes with no atomic operation, for a caller that keeps all other threads out. */
    public long claimExclusively(long bytes, Counters counters) {
        while (bytes > limit - cursor) {
            if (!replenish(bytes, counters)) {
                return 0;
            }
        }
        long address = cursor;
        CURSOR.setRelease(this, address + bytes);
        return address;
    }

    /** Fills a buffer, by compare-and-set, with {@code wantedBytes} or whatever is left of at least {@code minBytes}. */
    public boolean refill(BumpBuffer buffer, long minBytes, long wantedBytes, Counters counters) {
        while (true) {
            long address = cursor;
            long bytes = Math.min(Math.max(minBytes, wantedBytes), limit - address);
            if (bytes >= minBytes) {
                if (advance(address, bytes, counters)) {
                    buffer.fill(address, address + bytes);
                    return true;
                }
            } else if (!replenish(minBytes, counters)) {
                return false;
            }
        }
    }

    /** Empties a buffer, and takes its rest back if nothing was claimed since. Returns the bytes that are lost. */
    public long takeBack(BumpBuffer buffer) {
        long from = buffer.cursor();
        long left = buffer.clear();
        return left > 0 && CURSOR.compareAndSet(this, from + left, from) ? 0 : left;
    }

    public long cursor() {
        return cursor;
    }

    public long limit() {
        return limit;
    }

    /** About how much the region hands out in all before it is exhausted; buffer policies scale by it. */
    public long capacityBytes() {
        return capacityBytes;
    }

    public void capacityBytes(long bytes) {
        capacityBytes = bytes;
    }

    /** Raises the limit. For a {@link Supply}, or while no thread allocates. */
    public void extendTo(long newLimit) {
        limit = newLimit;
    }

    /** Abandons what is left, and allocates from this range. For a {@link Supply}, or while no thread allocates. */
    public void moveTo(long from, long to) {
        cursor = MOVING;
        limit = to;
        cursor = from;
    }

    private boolean advance(long address, long bytes, Counters counters) {
        counters.atomics++;
        if (CURSOR.compareAndSet(this, address, address + bytes)) {
            return true;
        }
        counters.casRetries++;
        return false;
    }

    private boolean replenish(long bytes, Counters counters) {
        supplyLock.lock(counters);
        try {
            return bytes <= limit - cursor || supply.provide(this, bytes);
        } finally {
            supplyLock.unlock();
        }
    }
}
