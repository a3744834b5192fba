package dev.heaplab.objects;

import dev.heaplab.bench.Curves;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.HdrHistogram.Histogram;

/** When the program stood still, on a clock that starts at 0 and runs only in timed parts. */
final class Stops {
    private static final int DIGITS = 3;
    private static final long SHORTEST_WINDOW_NANOS = 100_000;
    private static final int[] WINDOWS_IN_A_DECADE = {1, 2, 3, 5};

    private long[] starts = new long[64];
    /** At index i, the total length of the stops before the i-th. */
    private long[] before = new long[starts.length + 1];

    private int count;

    void add(long startNanos, long nanos, boolean lengthensLast) {
        if (!lengthensLast || count == 0) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, 2 * count);
                before = Arrays.copyOf(before, 2 * count + 1);
            }
            starts[count] = Math.max(startNanos, count == 0 ? 0 : starts[count - 1] + length(count - 1));
            before[count + 1] = before[count];
            count++;
        }
        before[count] += nanos;
    }

    long totalNanos() {
        return before[count];
    }

    void report(long timedNanos, Figures figures) {
        reportLengths(figures);
        List<List<Double>> curve = new ArrayList<>();
        for (long decade = SHORTEST_WINDOW_NANOS; decade <= timedNanos; decade *= 10) {
            for (int step : WINDOWS_IN_A_DECADE) {
                if (step * decade <= timedNanos) {
                    curve.add(List.of(step * decade / 1e6, minimumUtilisation(step * decade, timedNanos)));
                }
            }
        }
        figures.putCurve(Curves.UTILISATION, curve);
        putUtilisation(ObjectFigures.MMU_10, 10_000_000, timedNanos, figures);
        putUtilisation(ObjectFigures.MMU_100, 100_000_000, timedNanos, figures);
    }

    /** A worst window can always be slid until it begins with a stop or ends with the timed part. */
    double minimumUtilisation(long windowNanos, long timedNanos) {
        long worst = 0;
        for (int stop = 0; stop < count; stop++) {
            long from = Math.min(starts[stop], timedNanos - windowNanos);
            worst = Math.max(worst, stoppedUntil(from + windowNanos) - stoppedUntil(from));
        }
        return (double) (windowNanos - worst) / windowNanos;
    }

    private void putUtilisation(Figure figure, long windowNanos, long timedNanos, Figures figures) {
        if (windowNanos <= timedNanos) {
            figures.put(figure, minimumUtilisation(windowNanos, timedNanos));
        }
    }

    private void reportLengths(Figures figures) {
        Histogram lengths = new Histogram(DIGITS);
        long longest = 0;
        for (int stop = 0; stop < count; stop++) {
            lengths.recordValue(length(stop));
            longest = Math.max(longest, length(stop));
        }
        double longestMillis = longest / 1e6;
        figures.put(ObjectFigures.MAX_PAUSE, longestMillis);
        figures.put(ObjectFigures.PAUSE_P50, Math.min(longestMillis, lengths.getValueAtPercentile(50) / 1e6));
        figures.put(ObjectFigures.PAUSE_P95, Math.min(longestMillis, lengths.getValueAtPercentile(95) / 1e6));
        figures.put(ObjectFigures.PAUSE_P99, Math.min(longestMillis, lengths.getValueAtPercentile(99) / 1e6));
        if (count > 0) {
            figures.putCurve(Curves.PAUSES, Curves.percentiles(lengths, nanos -> Math.min(longestMillis, nanos / 1e6)));
        }
    }

    private long stoppedUntil(long nanos) {
        int found = Arrays.binarySearch(starts, 0, count, nanos);
        int last = found >= 0 ? found : -found - 2;
        return last < 0 ? 0 : before[last] + Math.min(length(last), nanos - starts[last]);
    }

    private long length(int stop) {
        return before[stop + 1] - before[stop];
    }
}
