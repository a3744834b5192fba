package dev.heaplab.cli;

import static java.util.stream.Collectors.toSet;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Fork;
import dev.heaplab.bench.engine.HeapFactors;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.bench.engine.Schedule;
import dev.heaplab.bench.engine.WarmUp;
import dev.heaplab.cli.results.Entry;
import dev.heaplab.cli.results.Experiment;
import dev.heaplab.cli.results.Provenance;
import dev.heaplab.cli.results.Result;
import dev.heaplab.cli.results.Row;
import dev.heaplab.cli.store.ResultsFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Measures the forks that a folder lacks. Each round gives every entry one, so that a slow spell of the machine is
 * shared among them.
 *
 * @param cells one for each of the experiment's entries
 */
record Rounds(Experiment experiment, List<Cell> cells, Method method, Provenance provenance) {
    /** How each fork is measured. The untimed passes, and the search for a minimum heap, go with an entry's first. */
    record Method(
            WarmUp warmUp,
            Duration measuring,
            Duration timeout,
            boolean inspects,
            boolean profilesGarbage,
            boolean findsMinimumHeap) {
        Schedule schedule(int fork) {
            return new Schedule(warmUp, measuring, fork == 1 && inspects, profilesGarbage);
        }
    }

    /** Returns whether a fork refused its input. */
    boolean measure(ResultsFolder folder, boolean stackTrace, PrintWriter err) throws IOException {
        Set<Row.Place> done = folder.rows().stream().map(Row::place).collect(toSet());
        List<Entry> entries = experiment.entriesOfShard();
        long total = (long) entries.size() * experiment.forks();
        if (!done.isEmpty()) {
            err.printf("%s already has %d of the %d rows.%n", folder.path(), done.size(), total);
        }
        Map<List<String>, Long> heaps = storedHeaps(folder.rows());
        boolean refused = false;
        try (Progress progress = new Progress(err, done.size(), total)) {
            HeapFactors factors = new HeapFactors(cells, method.timeout(), progress::say);
            for (int fork = 1; fork <= experiment.forks(); fork++) {
                for (Entry entry : entries) {
                    Row.Place place = new Row.Place(entry.number(), fork);
                    if (!done.contains(place)) {
                        Result result = measure(sized(entry, heaps, factors), fork, factors, progress);
                        folder.append(provenance.row(experiment, result, place, method.schedule(fork)));
                        progress.step(entry.task() + ": " + entry.subject() + ": " + result.headline());
                        Outcome outcome = result.outcome();
                        progress.say("  " + outcome.message() + (stackTrace ? "\n" + outcome.detail() : ""));
                        refused |= outcome.status() == Outcome.Status.REFUSED;
                    }
                }
            }
        }
        return refused;
    }

    private Result measure(Cell cell, int fork, HeapFactors factors, Progress progress) {
        Outcome outcome = Fork.run(cell.plan(), method.schedule(fork), method.timeout(), progress::say);
        if (fork == 1 && method.findsMinimumHeap()) {
            factors.putOwnMinimum(cell, outcome.figures());
        }
        return new Result(cell, outcome);
    }

    private Cell sized(Entry entry, Map<List<String>, Long> heaps, HeapFactors factors) {
        Cell cell = cells.get(entry.number() - 1);
        return cell.configuration().has(Axis.HEAP_FACTOR)
                ? cell.withHeap(heaps.computeIfAbsent(entry.taskKey(), _ -> factors.heapBytes(cell)))
                : cell;
    }

    /** A task keeps the heap that it began with, even if a second search for the minimum would end elsewhere. */
    private Map<List<String>, Long> storedHeaps(List<Row> rows) {
        Map<List<String>, Long> heaps = new HashMap<>();
        for (Row row : rows) {
            Entry entry = experiment.entries().get(row.place().entry() - 1);
            row.number(Axis.HEAP.key()).ifPresent(bytes -> heaps.put(entry.taskKey(), (long) bytes));
        }
        return heaps;
    }
}
