package dev.heaplab.blocks.trial;

import dev.heaplab.bench.Curves;
import dev.heaplab.bench.Figures;
import dev.heaplab.blocks.Blocks;
import java.util.Arrays;
import org.HdrHistogram.Histogram;

/** Times every call of an iteration by itself. Each time includes one reading of the timer, which is its floor. */
final class LatencyPass {
    /** Iterations are repeated for this long, so that the last one runs compiled code. */
    private static final long WARM_UP_NANOS = 150_000_000;

    private static final long LONGEST_NANOS = 3_600_000_000_000L;
    private static final int SIGNIFICANT_DIGITS = 2;
    private static final int FLOOR_SAMPLES = 20_001;

    private LatencyPass() {}

    static void run(Session session, Figures figures) {
        var histograms = new Histogram[session.crew().threads()];
        long start = System.nanoTime();
        do {
            session.crew().observe((_, blocks) -> blocks);
            session.prepare();
            // Each thread makes its own, so that they share no cache line.
            session.crew().each((thread, _) -> {
                histograms[thread] = histogram();
                return 0;
            });
            session.crew().observe((thread, blocks) -> new Timed(blocks, histograms[thread]));
            session.iterate();
            session.crew().observe((_, blocks) -> blocks);
            session.empty();
        } while (System.nanoTime() - start < WARM_UP_NANOS);

        Histogram all = histogram();
        Arrays.stream(histograms).forEach(all::add);
        long floor = timerFloor();
        figures.put(BlockFigures.TIMER_FLOOR, floor);
        figures.put(BlockFigures.P50, Math.max(floor, all.getValueAtPercentile(50)));
        figures.put(BlockFigures.P99, Math.max(floor, all.getValueAtPercentile(99)));
        figures.put(BlockFigures.P999, Math.max(floor, all.getValueAtPercentile(99.9)));
        figures.put(BlockFigures.MAX, Math.max(floor, all.getMaxValue()));
        figures.putCurve(Curves.LATENCY, Curves.percentiles(all, nanos -> Math.max((double) floor, nanos)));
    }

    private static Histogram histogram() {
        return new Histogram(LONGEST_NANOS, SIGNIFICANT_DIGITS);
    }

    /** The median step between two readings that differ: the timer's cost, or its resolution if that is coarser. */
    private static long timerFloor() {
        Histogram steps = histogram();
        long giveUp = System.nanoTime() + WARM_UP_NANOS;
        for (long before = System.nanoTime(); steps.getTotalCount() < FLOOR_SAMPLES && before < giveUp; ) {
            long after = System.nanoTime();
            if (after > before) {
                steps.recordValue(after - before);
            }
            before = System.nanoTime();
        }
        return steps.getValueAtPercentile(50);
    }

    private static final class Timed extends ObservedBlocks {
        private final Histogram histogram;

        Timed(Blocks inner, Histogram histogram) {
            super(inner);
            this.histogram = histogram;
        }

        @Override
        void request(Request request, int slot, long sizeBytes, long alignment) {
            long start = System.nanoTime();
            pass(request, slot, sizeBytes, alignment);
            histogram.recordValue(System.nanoTime() - start);
        }

        @Override
        public void free(int slot) {
            long start = System.nanoTime();
            inner.free(slot);
            histogram.recordValue(System.nanoTime() - start);
        }
    }
}
