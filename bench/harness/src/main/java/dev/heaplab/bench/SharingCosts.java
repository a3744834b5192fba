package dev.heaplab.bench;

import dev.heaplab.alloc.Counters;
import dev.heaplab.bench.Figure.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Adds up each thread's {@link Counters} over the timed part of the measured iterations. */
public final class SharingCosts {
    private static final Figure ATOMICS = new Figure("atomicsPerOp", Unit.NUMBER);
    private static final Figure RETRIES = new Figure("casRetriesPerOp", Unit.NUMBER);
    private static final Figure LOCK_WAITS = new Figure("lockWaitsPerOp", Unit.NUMBER);
    private static final Figure REFILLS = new Figure("refillsPerOp", Unit.NUMBER);
    private static final Figure WASTE = new Figure("wasteBytesPerOp", Unit.NUMBER);
    private static final Figure COUNTED_BY = new Figure("countedBy", Unit.TEXT);
    private static final Figure PER_THREAD = new Figure("perThread", Unit.TEXT);

    public static final List<Figure> FIGURES =
            List.of(ATOMICS, RETRIES, LOCK_WAITS, REFILLS, WASTE, COUNTED_BY, PER_THREAD);

    private record Count(String key, Figure perOp, ToLongFunction<Counters> reader) {}

    private static final List<Count> COUNTS = List.of(
            new Count("atomics", ATOMICS, counters -> counters.atomics),
            new Count("casRetries", RETRIES, counters -> counters.casRetries),
            new Count("lockWaits", LOCK_WAITS, counters -> counters.lockWaits),
            new Count("refills", REFILLS, counters -> counters.refills),
            new Count("wasteBytes", WASTE, counters -> counters.wasteBytes));

    private final List<Counters> threads;
    private final boolean countedByPath;
    private final long[][] atStart;
    private final long[][] totals;
    private long ops;

    /** The counters are read between iterations. {@code countedByPath} is false if the allocator counts for itself. */
    public SharingCosts(List<Counters> threads, boolean countedByPath) {
        this.threads = threads;
        this.countedByPath = countedByPath;
        this.atStart = new long[threads.size()][COUNTS.size()];
        this.totals = new long[threads.size()][COUNTS.size()];
    }

    /** Forgets the iterations so far. */
    public void clear() {
        ops = 0;
        for (long[] thread : totals) {
            Arrays.fill(thread, 0);
        }
    }

    public void beginIteration() {
        for (int thread = 0; thread < threads.size(); thread++) {
            atStart[thread] = read(threads.get(thread));
        }
    }

    public void endIteration(long iterationOps) {
        ops += iterationOps;
        for (int thread = 0; thread < threads.size(); thread++) {
            long[] now = read(threads.get(thread));
            for (int count = 0; count < now.length; count++) {
                totals[thread][count] += now[count] - atStart[thread][count];
            }
        }
    }

    public void report(Figures figures) {
        if (!isCounted()) {
            COUNTS.forEach(count -> figures.unmeasured(count.perOp()));
            figures.unmeasured(PER_THREAD);
            return;
        }
        List<Map<String, Long>> rows = new ArrayList<>();
        for (long[] thread : totals) {
            Map<String, Long> row = new LinkedHashMap<>();
            for (int count = 0; count < thread.length; count++) {
                row.put(COUNTS.get(count).key(), thread[count]);
            }
            rows.add(row);
        }
        for (Count count : COUNTS) {
            long total = rows.stream()
                    .mapToLong(row -> row.getOrDefault(count.key(), 0L))
                    .sum();
            figures.put(count.perOp(), (double) total / ops);
        }
        figures.put(PER_THREAD, rows);
        figures.put(COUNTED_BY, countedByPath ? "the path" : "the allocator itself");
    }

    /** An allocator with no path counts for itself. One that has never counted anything is taken not to count. */
    private boolean isCounted() {
        return countedByPath
                || threads.stream()
                        .anyMatch(thread ->
                                COUNTS.stream().anyMatch(count -> count.reader().applyAsLong(thread) != 0));
    }

    private static long[] read(Counters counters) {
        var values = new long[COUNTS.size()];
        Arrays.setAll(values, count -> COUNTS.get(count).reader().applyAsLong(counters));
        return values;
    }
}
