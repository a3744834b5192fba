package dev.heaplab.cli.results;

import static dev.heaplab.bench.engine.Measurement.JIT_SHARE;
import static dev.heaplab.bench.engine.Measurement.NANOS_PER_OP;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.cli.text.TextTable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.statistics.descriptive.GeometricMean;

/** The table of {@code compare}: a block for each task, then geometric means over tasks. */
public final class Comparison {
    /** With the JIT at work for more of the measuring time than this, the code was still changing. */
    private static final double SETTLED_JIT_SHARE = 0.25;

    private final Labels labels;
    private final List<Task> tasks;

    public Comparison(List<Result> results) {
        List<Sample> samples = grouped(results, result -> result.cell().configuration()).stream()
                .map(forks -> new Sample(
                        forks.getFirst().cell(),
                        forks.stream().map(Result::outcome).toList()))
                .toList();
        labels = new Labels(samples.stream().map(Sample::cell).toList());
        tasks =
                grouped(samples, sample -> List.of(sample.cell().workload().side(), labels.task(sample.cell())))
                        .stream()
                        .map(members -> new Task(labels.task(members.getFirst().cell()), members))
                        .toList();
    }

    public void print(PrintWriter out) {
        Set<String> notes = new LinkedHashSet<>();
        for (List<Task> side : grouped(tasks, task -> task.anyCell().workload().side())) {
            side.forEach(task -> printTask(task, notes, out));
            grouped(side, task -> labels.conditions(task.anyCell())).stream()
                    .filter(alike -> alike.size() > 1)
                    .forEach(alike -> printMeans(alike, out));
        }
        out.println(
                "Speed is the best time divided by the row's: 2.00x is twice as fast. +- is the deviation between forks.");
        notes.forEach(out::println);
    }

    /** The tasks whose subjects did not all compute the same result. */
    public List<String> disagreements() {
        List<String> disagreements = new ArrayList<>();
        for (Task task : tasks) {
            Result.figures(task.anyCell())
                    .filter(figure -> figure.unit() == Figure.Unit.CHECKSUM)
                    .filter(checksum -> task.samples().stream()
                                    .flatMap(sample -> sample.values(checksum).stream())
                                    .distinct()
                                    .count()
                            > 1)
                    .forEach(checksum -> disagreements.add("%s: the subjects' results differ; see the column %s."
                            .formatted(task.label(), checksum.key())));
        }
        return disagreements;
    }

    private void printTask(Task task, Set<String> notes, PrintWriter out) {
        List<Figure> shown = Result.figures(task.anyCell())
                .filter(figure -> !figure.heading().isEmpty() && !figure.equals(NANOS_PER_OP))
                .filter(figure -> task.samples().stream()
                        .anyMatch(sample -> !sample.values(figure).isEmpty()))
                .toList();
        List<String> headings = new ArrayList<>(List.of("", NANOS_PER_OP.heading(), "", speedHeading(task)));
        shown.forEach(figure -> headings.add(figure.heading()));
        TextTable table = new TextTable(1);
        table.add(headings);
        task.samples().forEach(sample -> table.add(row(task, sample, shown, notes)));
        out.println(task.label());
        table.print(out);
        out.println();
    }

    private List<String> row(Task task, Sample sample, List<Figure> shown, Set<String> notes) {
        String name = "  " + labels.subject(sample.cell());
        if (sample.cell().isOversubscribed()) {
            name += " *";
            notes.add("* More threads than the %d cores."
                    .formatted(Runtime.getRuntime().availableProcessors()));
        }
        if (sample.mean(JIT_SHARE).orElse(0) > SETTLED_JIT_SHARE) {
            name += " ~";
            notes.add("~ The JIT was still at work while this was measured; try a longer --warmup.");
        }
        if (sample.failure().isPresent()) {
            return List.of(name, sample.failure().get().status().toString());
        }
        List<String> row = new ArrayList<>(List.of(name, sample.text(NANOS_PER_OP)));
        OptionalDouble spread = sample.spread(NANOS_PER_OP);
        row.add(spread.isPresent() ? String.format(Locale.ROOT, "+-%.1f%%", 100 * spread.getAsDouble()) : "");
        row.add(times(task.advantage(sample, NANOS_PER_OP)));
        shown.forEach(figure -> row.add(sample.text(figure)));
        return row;
    }

    /** A task that some subject did not finish is left out for all, so that failing is no way to win. */
    private void printMeans(List<Task> alike, PrintWriter out) {
        List<Task> finished = alike.stream()
                .filter(task -> task.samples().stream()
                        .allMatch(sample -> sample.failure().isEmpty()))
                .toList();
        if (finished.size() < 2) {
            return;
        }
        Cell any = finished.getFirst().anyCell();
        List<Figure> costs = Result.figures(any).filter(Figure::ranked).toList();
        List<String> headings = new ArrayList<>();
        String conditions = labels.conditions(any);
        headings.add("geometric mean of the %d of %d that all finished%s"
                .formatted(finished.size(), alike.size(), conditions.isEmpty() ? "" : ", " + conditions));
        for (Figure cost : costs) {
            headings.add(cost.equals(NANOS_PER_OP) ? speedHeading(finished.getFirst()) : "less " + cost.heading());
        }
        TextTable table = new TextTable(1);
        table.add(headings);
        for (Sample sample : finished.getFirst().samples()) {
            if (!sample.isYardstick()) {
                String subject = labels.subject(sample.cell());
                List<String> row = new ArrayList<>(List.of("  " + subject));
                costs.forEach(cost -> row.add(times(meanAdvantage(finished, subject, cost))));
                table.add(row);
            }
        }
        table.print(out);
        out.println();
    }

    /** Empty unless the subject has a ratio in every task. */
    private OptionalDouble meanAdvantage(List<Task> finished, String subject, Figure cost) {
        double[] ratios = finished.stream()
                .flatMapToDouble(task -> task.samples().stream()
                        .filter(sample -> labels.subject(sample.cell()).equals(subject))
                        .flatMapToDouble(sample -> task.advantage(sample, cost).stream()))
                .toArray();
        return ratios.length == finished.size()
                ? OptionalDouble.of(GeometricMean.of(ratios).getAsDouble())
                : OptionalDouble.empty();
    }

    private static String speedHeading(Task task) {
        return task.hasRivals() ? "speed vs best peer" : "speed vs best";
    }

    private static String times(OptionalDouble ratio) {
        return ratio.isPresent() ? String.format(Locale.ROOT, "%.2fx", ratio.getAsDouble()) : "";
    }

    private static <T> Collection<List<T>> grouped(List<T> items, Function<T, Object> key) {
        return items.stream()
                .collect(groupingBy(key, LinkedHashMap::new, toList()))
                .values();
    }
}
