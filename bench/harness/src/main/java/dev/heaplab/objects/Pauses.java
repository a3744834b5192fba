package dev.heaplab.objects;

import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.collector.Pause;

/** Totals of stop-the-world pauses. */
final class Pauses {
    private long count;
    private long fullCount;
    private long cycleCount;
    private long nanos;
    private long stopNanos;
    private long maxStopNanos;

    /** A pause that {@code continuesStop} follows the last before the program has run again, and lengthens it. */
    synchronized void add(long pauseNanos, Pause.Scope scope, boolean continuesStop) {
        count++;
        fullCount += scope == Pause.Scope.FULL ? 1 : 0;
        cycleCount += scope == Pause.Scope.CYCLE_END ? 1 : 0;
        nanos += pauseNanos;
        stopNanos = pauseNanos + (continuesStop ? stopNanos : 0);
        maxStopNanos = Math.max(maxStopNanos, stopNanos);
    }

    synchronized void report(long iterations, Figures figures) {
        putMean(ObjectFigures.COLLECTIONS, count, iterations, figures);
        putMean(ObjectFigures.FULL_COLLECTIONS, fullCount, iterations, figures);
        putMean(ObjectFigures.CONCURRENT_CYCLES, cycleCount, iterations, figures);
        figures.put(ObjectFigures.GC_MILLIS, nanos / 1e6 / iterations);
        figures.put(ObjectFigures.MAX_PAUSE, maxStopNanos / 1e6);
    }

    private static void putMean(Figure figure, long total, long iterations, Figures figures) {
        if (total % iterations == 0) {
            figures.put(figure, total / iterations);
        } else {
            figures.put(figure, (double) total / iterations);
        }
    }
}
