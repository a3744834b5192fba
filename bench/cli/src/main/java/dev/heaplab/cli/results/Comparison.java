package dev.heaplab.cli.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Measurement;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the rows of an experiment, or of one of its shards, amount to. The table and the report both show this. */
public final class Comparison {
    private static final int MOST_LISTED = 20;

    private final Experiment experiment;
    private final List<Sample> samples;
    private final List<Task> tasks;
    private final Overheads overheads;

    public Comparison(Experiment experiment, List<Row> rows, Baseline baseline) {
        Map<Integer, List<Row>> forks =
                rows.stream().collect(groupingBy(row -> row.place().entry()));
        this.experiment = experiment;
        this.samples = experiment.entriesOfShard().stream()
                .map(entry -> new Sample(entry, forks.getOrDefault(entry.number(), List.of())))
                .toList();
        this.tasks = Groups.of(samples, sample -> sample.entry().taskKey()).stream()
                .map(members -> new Task(members, baseline))
                .toList();
        this.overheads = new Overheads(samples);
    }

    public Experiment experiment() {
        return experiment;
    }

    /** Those that have a row. */
    public List<Task> tasks() {
        return tasks.stream().filter(task -> forkCount(task) > 0).toList();
    }

    public Overheads overheads() {
        return overheads;
    }

    public List<Means> means() {
        return Groups.of(
                        tasks,
                        task -> List.of(task.anyEntry().side(), task.anyEntry().conditions()))
                .stream()
                .map(alike -> new Means(alike.stream().filter(Task::isFinished).toList(), alike.size()))
                .filter(means -> means.finished().size() > 1)
                .toList();
    }

    /** What the marks that occur mean, and how far the figures can be trusted. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (samples.stream()
                .anyMatch(sample -> sample.isFinished() && sample.forks().size() == 1)) {
            notes.add("A single fork gives no interval, so a difference may be noise. To tell, give --forks 5.");
        }
        if (samples.stream()
                .anyMatch(sample -> sample.estimate(Measurement.NANOS_PER_OP)
                        .filter(Estimate::isVague)
                        .isPresent())) {
            notes.add("Some forks are too few or too far apart for a useful interval. Give more --forks.");
        }
        samples.stream()
                .filter(Sample::isYardstick)
                .map(sample -> sample.first(Axis.ALLOCATOR.key()))
                .distinct()
                .reduce((one, other) -> one + " and " + other)
                .ifPresent(names -> notes.add("No allocator is behind " + names + ": such rows show the overhead."));
        samples.stream()
                .flatMap(sample -> sample.marks().stream())
                .distinct()
                .sorted()
                .forEach(mark -> notes.add(mark.sign + " " + mark.meaning));
        return notes;
    }

    /** What is missing, and what was compared under unequal conditions. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(experiment.absent());
        List<Task> incomplete =
                tasks.stream().filter(task -> missingForks(task) > 0).toList();
        if (!incomplete.isEmpty()) {
            String shards = incomplete.stream()
                    .map(task -> task.anyEntry().shard())
                    .distinct()
                    .sorted()
                    .map(shard -> shard + "/" + experiment.shards())
                    .collect(joining(", "));
            warnings.add("%d of %d rows are missing%s. The command that measures them goes on where it stopped."
                    .formatted(
                            incomplete.stream().mapToLong(this::missingForks).sum(),
                            (long) samples.size() * experiment.forks(),
                            experiment.shards() > 1 ? ", from shard " + shards : ""));
            incomplete.stream()
                    .limit(MOST_LISTED)
                    .forEach(task -> warnings.add("Missing: %d of %d rows of %s"
                            .formatted(missingForks(task), missingForks(task) + forkCount(task), task.label())));
            if (incomplete.size() > MOST_LISTED) {
                warnings.add("Missing: rows of %d more tasks".formatted(incomplete.size() - MOST_LISTED));
            }
        }
        for (Task task : tasks) {
            String unequal = Stream.of(Columns.HOST, Columns.CPU, Columns.CORES, Columns.JAVA_VERSION, Columns.OS)
                    .filter(column -> distinct(task.samples(), column).size() > 1)
                    .collect(joining(", "));
            if (!unequal.isEmpty()) {
                warnings.add(
                        "%s: the rows differ in %s, so their ratios may mislead.".formatted(task.label(), unequal));
            }
        }
        return warnings;
    }

    /** The tasks whose subjects did not all compute the same result. */
    public List<String> disagreements() {
        return tasks.stream()
                .flatMap(task -> experiment.figuresOf(task.anyEntry().side()).stream()
                        .filter(figure -> figure.unit() == Figure.Unit.CHECKSUM)
                        .filter(checksum -> distinct(task.samples(), checksum.key()).stream()
                                        .map(text -> new BigDecimal(text).toBigInteger())
                                        .distinct()
                                        .count()
                                > 1)
                        .map(checksum -> "%s: the subjects' results differ; see the column %s."
                                .formatted(task.label(), checksum.key())))
                .toList();
    }

    /** The command, versions and hardware. */
    public Map<String, String> about() {
        Map<String, String> about = new LinkedHashMap<>();
        about.put(Columns.COMMAND, experiment.command());
        about.put("forks", Integer.toString(experiment.forks()));
        Stream.concat(Stream.of(Axis.SEED.key()), Columns.CONDITIONS.stream())
                .forEach(column -> about.put(column, String.join(", ", distinct(samples, column))));
        about.values().removeIf(String::isEmpty);
        return about;
    }

    private long missingForks(Task task) {
        return (long) task.samples().size() * experiment.forks() - forkCount(task);
    }

    private static long forkCount(Task task) {
        return task.samples().stream()
                .mapToLong(sample -> sample.forks().size())
                .sum();
    }

    private static List<String> distinct(List<Sample> samples, String column) {
        return samples.stream()
                .flatMap(sample -> sample.texts(column))
                .distinct()
                .toList();
    }
}
