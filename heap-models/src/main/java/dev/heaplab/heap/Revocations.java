package dev.heaplab.heap;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Counts revoked biases by type, and picks the remedy with JDK 8's default thresholds. It has no API of its own. */
public final class Revocations {
    static final int BULK_REBIAS_THRESHOLD = 20;
    static final int BULK_REVOKE_THRESHOLD = 40;
    /** A bulk rebias that has sufficed for this long is forgiven. */
    static final long DECAY_NANOS = TimeUnit.SECONDS.toNanos(25);

    enum Remedy {
        SINGLE,
        /** A new epoch, which lets all objects of the type find new owners. */
        BULK_REBIAS,
        /** No object of the type is biased again. */
        BULK_REVOKE
    }

    private final Map<Integer, History> byType = new HashMap<>();
    private long total;
    private long bulkRebiases;
    private long bulkRevocations;

    private static final class History {
        int count;
        long rebiasNanos;
    }

    Revocations() {}

    synchronized Remedy count(int typePointer, long nowNanos) {
        History history = byType.computeIfAbsent(typePointer, _ -> new History());
        if (history.count >= BULK_REBIAS_THRESHOLD && nowNanos - history.rebiasNanos >= DECAY_NANOS) {
            history.count = 0;
        }
        total++;
        history.count++;
        if (history.count == BULK_REBIAS_THRESHOLD) {
            history.rebiasNanos = nowNanos;
            bulkRebiases++;
            return Remedy.BULK_REBIAS;
        }
        if (history.count == BULK_REVOKE_THRESHOLD) {
            bulkRevocations++;
            return Remedy.BULK_REVOKE;
        }
        return Remedy.SINGLE;
    }

    synchronized LockStatistics statistics(long inflations, int monitors) {
        return new LockStatistics(inflations, monitors, total, bulkRebiases, bulkRevocations);
    }
}
