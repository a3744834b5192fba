package dev.heaplab.collector;

import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;

/** A collector's view of one stop of all mutators. Only the thread that was given it may use it. */
public interface Pause {
    /** How much of the heap a pause dealt with. */
    enum Scope {
        /** A part, or one step of a concurrent cycle. */
        PARTIAL,
        /** It ended a trace of all of it, so the live bytes are known, but left the reclaiming for later. */
        CYCLE_END,
        /** All of it: nothing that is unreachable was kept. */
        FULL
    }

    /** Whether this must be a collection of the whole heap. */
    boolean mustBeFull();

    /** Whether the program asked for this collection, and so expects its garbage to be gone afterwards. */
    boolean isRequested();

    /** Names the pause for logs, as "Young" or "Remark". Unless this is called it is "Full", of that scope. */
    void kind(String name, Scope scope);

    /** Runs and times one phase. */
    void phase(String name, Runnable work);

    /** Gives the address in each root to {@code visitor}, which returns the object's address from now on. */
    void visitRoots(LongUnaryOperator visitor);

    /** Gives the address of each pinned object, which is also a root, to {@code visitor}. */
    void visitPinned(LongConsumer visitor);

    /**
     * Spares the weak phase from asking about each dead object's handle. The caller promises that an object in this range
     * is dead unless a root leads to it, or its handle's bit in {@link HeapContext#reachedHandles} is set.
     */
    default void onlyReachedSurvive(long start, long end) {}

    /**
     * The weak phase, once after each trace: updates or clears handles, weak references and other weak tables.
     *
     * @param fate maps an address from before the trace to the object's address afterwards, or to 0 if it is dead
     */
    void sweepWeak(LongUnaryOperator fate);

    /** The weak phase after tracing only {@linkplain Collector#isYoung young} objects; others must map to themselves. */
    void sweepYoungWeak(LongUnaryOperator fate);

    /** Reports bytes that were moved, and how many of them went from the young generation to the old. */
    void moved(long copiedBytes, long promotedBytes);

    /** Reports a figure of the collector's own, such as the size of eden. */
    void note(String name, long value);
}
