package dev.heaplab.objects;

import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.collector.Pause;

/** The stop-the-world pauses of the timed parts of a trial. Instants are those of {@link System#nanoTime}. */
final class Pauses {
    private long count;
    private long fullCount;
    private long cycleCount;
    private final Stops stops = new Stops();
    private long partStart;
    private long timedNanos;

    synchronized void beginPart(long instant) {
        partStart = instant;
    }

    synchronized void endPart(long instant) {
        timedNanos += instant - partStart;
    }

    /** A pause that {@code continuesStop} follows the last before the program has run again, and lengthens it. */
    synchronized void add(long endInstant, long pauseNanos, Pause.Scope scope, boolean continuesStop) {
        count++;
        fullCount += scope == Pause.Scope.FULL ? 1 : 0;
        cycleCount += scope == Pause.Scope.CYCLE_END ? 1 : 0;
        stops.add(timedNanos + endInstant - partStart - pauseNanos, pauseNanos, continuesStop);
    }

    synchronized void report(long iterations, Figures figures) {
        putMean(ObjectFigures.COLLECTIONS, count, iterations, figures);
        putMean(ObjectFigures.FULL_COLLECTIONS, fullCount, iterations, figures);
        putMean(ObjectFigures.CONCURRENT_CYCLES, cycleCount, iterations, figures);
        figures.put(ObjectFigures.GC_MILLIS, stops.totalNanos() / 1e6 / iterations);
        stops.report(timedNanos, figures);
    }

    private static void putMean(Figure figure, long total, long iterations, Figures figures) {
        if (total % iterations == 0) {
            figures.put(figure, total / iterations);
        } else {
            figures.put(figure, (double) total / iterations);
        }
    }
}
