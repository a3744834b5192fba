package dev.heaplab.bench.engine;

import java.io.Serializable;
import java.time.Duration;

/**
 * How a trial is timed.
 *
 * @param measuring zero for a single iteration with no warm-up
 * @param inspect whether the trial's untimed pass follows
 * @param profileGarbage whether JMH's GC profiler counts the bytes allocated on the Java heap
 */
public record Schedule(WarmUp warmUp, Duration measuring, boolean inspect, boolean profileGarbage)
        implements Serializable {

    public static Schedule once(boolean inspect) {
        return new Schedule(WarmUp.of(Duration.ZERO), Duration.ZERO, inspect, false);
    }
}
