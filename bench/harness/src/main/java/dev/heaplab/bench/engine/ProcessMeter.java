package dev.heaplab.bench.engine;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Side;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** Adds up the process's CPU time and the host JVM's collections over timed iterations, without allocating. */
final class ProcessMeter {
    private static final int CLOCK_PROCESS_CPUTIME_ID = 2;

    /** The JDK's own reading moves in steps of 10 ms, which is longer than many iterations. */
    @SuppressWarnings("restricted")
    private static final MethodHandle CLOCK_GETTIME = Linker.nativeLinker()
            .downcallHandle(
                    Linker.nativeLinker().defaultLookup().findOrThrow("clock_gettime"),
                    FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS));

    private final MemorySegment timespec = Arena.ofAuto().allocate(JAVA_LONG, 2);
    private final GarbageCollectorMXBean[] collectors =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(GarbageCollectorMXBean[]::new);
    private final boolean hostIsSubject;

    private long iterations;
    private long cpuNanos;
    private long hostPauses;
    private long hostPauseMillis;

    ProcessMeter(Configuration planned) {
        hostIsSubject = planned.side() == Side.COLLECTOR
                && Workloads.of(planned).plan(planned).peer().isPresent();
        // The first reading links the calls.
        start();
        reset();
    }

    void reset() {
        iterations = 0;
        cpuNanos = 0;
        hostPauses = 0;
        hostPauseMillis = 0;
    }

    void start() {
        addCollections(-1);
        cpuNanos -= readCpuNanos();
    }

    void stop() {
        cpuNanos += readCpuNanos();
        addCollections(1);
        iterations++;
    }

    void report(Figures figures) {
        figures.put(Measurement.CPU_MILLIS, cpuNanos / 1e6 / iterations);
        if (!hostIsSubject) {
            figures.put(Measurement.HOST_PAUSES, (double) hostPauses / iterations);
            figures.put(Measurement.HOST_PAUSE_MILLIS, (double) hostPauseMillis / iterations);
        }
    }

    private void addCollections(int sign) {
        for (GarbageCollectorMXBean collector : collectors) {
            hostPauses += sign * collector.getCollectionCount();
            hostPauseMillis += sign * collector.getCollectionTime();
        }
    }

    private long readCpuNanos() {
        int status;
        try {
            status = (int) CLOCK_GETTIME.invokeExact(CLOCK_PROCESS_CPUTIME_ID, timespec);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
        if (status != 0) {
            throw new IllegalStateException("The process has no CPU clock.");
        }
        return timespec.getAtIndex(JAVA_LONG, 0) * 1_000_000_000 + timespec.getAtIndex(JAVA_LONG, 1);
    }
}
