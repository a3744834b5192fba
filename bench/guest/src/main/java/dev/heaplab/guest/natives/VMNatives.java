package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** The clock. */
@Replaces("jdk.internal.misc.VM")
public final class VMNatives {
    private VMNatives() {}

    public static long getNanoTimeAdjustment(long offsetSeconds) {
        Instant now = Instant.now();
        long seconds = now.getEpochSecond() - offsetSeconds;
        return Math.abs(seconds) >= 1L << Integer.SIZE ? -1 : TimeUnit.SECONDS.toNanos(seconds) + now.getNano();
    }
}
