package dev.heaplab.trace;

import java.util.List;

/** A recording of allocator calls, checked and packed for replay. Immutable. {@link Traces} reads one. */
public final class Trace {
    private final Lane whole;
    private final OpThreads threads;
    private final TraceSummary summary;

    Trace(Lane whole, OpThreads threads, TraceSummary summary) {
        this.whole = whole;
        this.threads = threads;
        this.summary = summary;
    }

    public TraceSummary summary() {
        return summary;
    }

    /** Every op in the recorded order, for a replay on one thread. It has no sends or receives. */
    public Lane whole() {
        return whole;
    }

    /** The recorded thread of an op of {@link #whole}, numbered from 0 in order of appearance. */
    public int thread(int index) {
        return threads.get(index);
    }

    /** Maps the recorded threads onto this many real ones, balancing their ops. Takes linear time. */
    public Schedule schedule(int realThreads) {
        if (realThreads < 1) {
            throw new IllegalArgumentException("a replay needs at least one thread, not " + realThreads);
        }
        return realThreads == 1 ? new Schedule(List.of(whole), 0) : Scheduler.split(this, realThreads);
    }
}
