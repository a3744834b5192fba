package dev.heaplab.guest.jdk;

import java.nio.LongBuffer;

/** Keeps a counter on the heap, since no monitoring tool reads a guest's. */
@Replaces("jdk.internal.perf.PerfCounter")
@SuppressWarnings({"NullAway", "unused"})
final class PerfCounterPatch {
    static Object perf;
    String name;
    LongBuffer lb;

    static {
        perf = null;
    }

    @Added
    PerfCounterPatch(String name, int type) {
        this.name = name;
        this.lb = LongBuffer.allocate(1);
    }
}
