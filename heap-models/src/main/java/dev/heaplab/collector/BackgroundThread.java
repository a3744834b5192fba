package dev.heaplab.collector;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A collector's thread that runs beside the mutators, and stops for pauses as they do. Only the thread that attached
 * may use it.
 */
public interface BackgroundThread extends AutoCloseable {
    /** Waits out a pause, if one is asked for. Call it often, at points where the collector's state is consistent. */
    void safepoint();

    /** Runs something that waits and touches no heap, counting as stopped meanwhile. */
    void blocking(Runnable wait);

    /** Stops all mutators for a step of the collector's own, unless {@code wanted} is false by then. */
    void pause(BooleanSupplier wanted, Consumer<Pause> step);

    /** Runs a concurrent phase, and reports its time to observers. */
    void phase(String name, Runnable work);

    /** Detaches. If the thread failed, call {@link #fail} first. */
    @Override
    void close();

    /** Breaks the heap: every later collection throws, with this as the cause. */
    void fail(Throwable cause);
}
