package dev.heaplab.cli.results;

import static dev.heaplab.bench.engine.Measurement.CPU_MILLIS;
import static dev.heaplab.bench.engine.Measurement.NANOS_PER_OP;
import static java.util.Locale.ROOT;

import dev.heaplab.bench.Figure;
import dev.heaplab.cli.text.Quantities;
import dev.heaplab.cli.text.TextTable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A comparison as text: a block for each task, then geometric means over tasks. */
public final class ComparisonTable {
    private static final String NOISY = "too noisy";

    private final Comparison comparison;
    private final PrintWriter out;

    private ComparisonTable(Comparison comparison, PrintWriter out) {
        this.comparison = comparison;
        this.out = out;
    }

    public static void print(Comparison comparison, PrintWriter out) {
        ComparisonTable table = new ComparisonTable(comparison, out);
        for (List<Task> side :
                Groups.of(comparison.tasks(), task -> task.anyEntry().side())) {
            side.forEach(table::printTask);
            comparison.means().stream()
                    .filter(means ->
                            means.side().equals(side.getFirst().anyEntry().side()))
                    .forEach(table::printMeans);
        }
        if (!comparison.tasks().isEmpty()) {
            out.println(
                    "A speed of 2.00x is twice as fast. +- and [low, high] are 95% confidence intervals over forks.");
        }
        comparison.notes().forEach(out::println);
        comparison.warnings().forEach(out::println);
    }

    private void printTask(Task task) {
        boolean hasOverhead = task.samples().stream()
                .anyMatch(sample -> comparison.overheads().of(sample).isPresent());
        List<Figure> shown = comparison.experiment().figuresOf(task.anyEntry().side()).stream()
                .filter(figure -> !figure.heading().isEmpty() && !figure.equals(NANOS_PER_OP))
                // Beside the time of one call to an allocator, that of a whole iteration would only confuse.
                .filter(figure ->
                        !figure.equals(CPU_MILLIS) || task.anyEntry().side().equals("collector"))
                .filter(figure -> task.samples().stream()
                        .anyMatch(sample -> !sample.first(figure.key()).isEmpty()))
                .toList();
        List<String> headings =
                new ArrayList<>(List.of("", NANOS_PER_OP.heading(), "", "speed vs " + task.against(), "", ""));
        headings.add(hasOverhead ? Overheads.FIGURE.heading() : "");
        shown.forEach(figure -> headings.add(figure.heading()));
        TextTable table = new TextTable(1);
        table.add(headings);
        task.samples().forEach(sample -> table.add(row(task, sample, shown)));
        out.println(task.label());
        table.print(out);
        out.println();
    }

    private List<String> row(Task task, Sample sample, List<Figure> shown) {
        String name = ("  " + sample.entry().subject() + " " + sample.signs()).stripTrailing();
        if (!sample.isFinished()) {
            return List.of(name, sample.status());
        }
        List<String> row = new ArrayList<>(List.of(name, text(sample, NANOS_PER_OP)));
        row.add(sample.estimate(NANOS_PER_OP)
                .filter(Estimate::hasInterval)
                .map(time ->
                        time.isVague() ? NOISY : String.format(ROOT, "+-%.1f%%", 100 * time.margin() / time.mean()))
                .orElse(""));
        row.addAll(cells(task.advantage(sample, NANOS_PER_OP), "faster", "slower"));
        row.add(comparison.overheads().of(sample).map(ComparisonTable::times).orElse(""));
        shown.forEach(figure -> row.add(text(sample, figure)));
        return row;
    }

    private void printMeans(Means means) {
        List<Figure> costs = comparison.experiment().figuresOf(means.side()).stream()
                .filter(Figure::ranked)
                .toList();
        List<String> headings = new ArrayList<>(List.of(means.title()));
        for (Figure cost : costs) {
            headings.addAll(List.of(
                    cost.equals(NANOS_PER_OP) ? "speed vs " + means.against() : "less " + cost.heading(), "", ""));
        }
        TextTable table = new TextTable(1);
        table.add(headings);
        for (String subject : means.subjects()) {
            List<String> row = new ArrayList<>(List.of("  " + subject));
            for (Figure cost : costs) {
                Optional<Ratio> ratio = means.advantage(subject, cost);
                row.addAll(cost.equals(NANOS_PER_OP) ? cells(ratio, "faster", "slower") : cells(ratio, "less", "more"));
            }
            table.add(row);
        }
        table.print(out);
        out.println();
    }

    /** A ratio, its interval and what follows from it. */
    private static List<String> cells(Optional<Ratio> found, String aboveOne, String belowOne) {
        if (found.isEmpty() || !found.get().hasInterval()) {
            return List.of(found.map(ComparisonTable::times).orElse(""), "", "");
        }
        Ratio ratio = found.get();
        if (ratio.isVague()) {
            return List.of(times(ratio), "", NOISY);
        }
        List<Double> numbers = ratio.numbers();
        return List.of(
                times(ratio),
                String.format(ROOT, "[%.2f, %.2f]", numbers.get(1), numbers.get(2)),
                ratio.isInNoise() ? "no different" : ratio.value() > 1 ? aboveOne : belowOne);
    }

    private static String times(Ratio ratio) {
        return String.format(ROOT, "%.2fx", ratio.value());
    }

    /** The mean, or what stands in for a number. */
    private static String text(Sample sample, Figure figure) {
        Optional<Estimate> estimate = figure.unit().isNumber() ? sample.estimate(figure) : Optional.empty();
        return estimate.map(found -> Quantities.format(found.mean(), figure.unit()))
                .orElse(sample.first(figure.key()));
    }
}
