package dev.heaplab.cli.results;

import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Cell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * All that {@code compare} set out to measure: the content of {@code experiment.json}.
 *
 * @param id a hash of all that decides what is measured, and how
 * @param command repeats the whole experiment
 * @param shard which of the {@code shards} the folder is for; 0 for all of them
 * @param baseline empty if none was chosen
 * @param figures by side
 * @param absent how to get each peer that was left out
 */
public record Experiment(
        int formatVersion,
        String id,
        String command,
        int forks,
        int shard,
        int shards,
        String baseline,
        List<String> absent,
        List<String> columns,
        Map<String, List<Figure>> figures,
        List<Entry> entries) {
    /** Changes only if something stored changes its meaning. Every earlier version must stay readable. */
    public static final int FORMAT_VERSION = 1;

    public Experiment {
        List.of(id, command, baseline, figures).forEach(Objects::requireNonNull);
        absent = List.copyOf(absent);
        columns = List.copyOf(columns);
        entries = List.copyOf(entries);
        for (int index = 0; index < entries.size(); index++) {
            if (entries.get(index).number() != index + 1) {
                throw new IllegalArgumentException("entry " + (index + 1) + " is out of place");
            }
        }
    }

    /** Tasks are dealt to the shards in turn. The n-th entry is the n-th cell's. */
    public static Experiment of(
            String id, String command, int forks, int shards, String baseline, List<String> absent, List<Cell> cells) {
        Labels labels = new Labels(cells);
        Map<List<Object>, Integer> tasks = new LinkedHashMap<>();
        Map<String, List<Figure>> figures = new LinkedHashMap<>();
        for (List<Cell> side : Groups.of(cells, Labels::side)) {
            figures.put(
                    Labels.side(side.getFirst()),
                    side.stream().flatMap(Result::figures).distinct().toList());
        }
        cells.forEach(cell -> tasks.putIfAbsent(List.of(Labels.side(cell), labels.task(cell)), tasks.size()));
        List<Entry> entries = IntStream.range(0, cells.size())
                .mapToObj(index -> {
                    Cell cell = cells.get(index);
                    int task = tasks.getOrDefault(List.of(Labels.side(cell), labels.task(cell)), 0);
                    return labels.entry(cell, index + 1, task % shards + 1);
                })
                .toList();
        return new Experiment(
                FORMAT_VERSION, id, command, forks, 0, shards, baseline, absent, Columns.of(cells), figures, entries);
    }

    public Experiment forShard(int chosen) {
        return new Experiment(
                formatVersion, id, command, forks, chosen, shards, baseline, absent, columns, figures, entries);
    }

    public List<Entry> entriesOfShard() {
        return entries.stream()
                .filter(entry -> shard == 0 || entry.shard() == shard)
                .toList();
    }

    public List<Figure> figuresOf(String side) {
        return figures.getOrDefault(side, List.of());
    }
}
