package dev.heaplab.blocks.workload;

import dev.heaplab.trace.BuiltInTrace;
import dev.heaplab.trace.Trace;

/** Replays one of the traces that ship with heaplab: the one that is named like the subclass. */
public abstract class BuiltInTraces extends TraceWorkload {
    private BuiltInTraces() {}

    /** Recorded from SQLite. */
    public static final class Sqlite extends BuiltInTraces {}

    /** Recorded from Perl. */
    public static final class Perl extends BuiltInTraces {}

    /** Recorded from GCC's C compiler. */
    public static final class Cc1 extends BuiltInTraces {}

    @Override
    public String description() {
        return trace().description() + ".";
    }

    /** Each was recorded on one thread, so more would stay idle. */
    @Override
    public boolean sweepsThreads() {
        return false;
    }

    @Override
    Trace read() {
        return trace().read();
    }

    private BuiltInTrace trace() {
        return BuiltInTrace.ALL.stream()
                .filter(trace -> trace.name().equals(name()))
                .findFirst()
                .orElseThrow();
    }
}
