package dev.heaplab.cli;

import static dev.heaplab.bench.engine.Measurement.NANOS_PER_OP;

import dev.heaplab.bench.Curves;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.HeapMap;
import dev.heaplab.cli.report.HtmlReport;
import dev.heaplab.cli.report.Report;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.results.ComparisonTable;
import dev.heaplab.cli.results.Entry;
import dev.heaplab.cli.results.Means;
import dev.heaplab.cli.results.Overheads;
import dev.heaplab.cli.results.Ratio;
import dev.heaplab.cli.results.Row;
import dev.heaplab.cli.results.Sample;
import dev.heaplab.cli.results.Task;
import dev.heaplab.cli.store.Stored;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Shows a comparison, as the table and as {@code report.html}. */
final class ReportPage {
    private static final Map<String, Figure> CURVES =
            Map.of("pauses", Curves.PAUSES, "latency", Curves.LATENCY, "utilisation", Curves.UTILISATION);

    private final Comparison comparison;
    private final Map<String, List<Figure>> columns = new LinkedHashMap<>();

    private ReportPage(Comparison comparison) {
        this.comparison = comparison;
        comparison
                .experiment()
                .figures()
                .forEach((side, figures) -> columns.put(
                        side,
                        Stream.concat(figures.stream(), Stream.of(Overheads.FIGURE))
                                .filter(figure -> figure.unit().isNumber())
                                .toList()));
    }

    /** Returns the exit status, which says whether the subjects computed the same results. */
    static int publish(Comparison comparison, Path folder, CommandLine command) throws IOException {
        PrintWriter out = command.getOut();
        ComparisonTable.print(comparison, out);
        out.println("Results: " + folder.resolve(Stored.RESULTS));
        Path page = folder.resolve(HtmlReport.FILE_NAME);
        HtmlReport.write(new ReportPage(comparison).report(), page);
        out.println("Report: " + page);
        List<String> disagreements = comparison.disagreements();
        disagreements.forEach(disagreement -> command.getErr().println("heaplab: " + disagreement));
        return disagreements.isEmpty() ? Heaplab.DONE : Heaplab.SUBJECT_FAILED;
    }

    private Report report() {
        return new Report(
                Stream.concat(comparison.disagreements().stream(), comparison.warnings().stream())
                        .toList(),
                comparison.notes(),
                comparison.means().stream().map(ReportPage::ranking).toList(),
                comparison.tasks().stream()
                        .flatMap(task -> task.samples().stream().map(sample -> row(task, sample)))
                        .toList(),
                columns,
                comparison.about());
    }

    private static Report.Ranking ranking(Means means) {
        List<Report.Place> places = means.subjects().stream()
                .map(subject -> {
                    Optional<Ratio> speed = means.advantage(subject, NANOS_PER_OP);
                    return new Report.Place(
                            subject,
                            speed.map(Ratio::numbers).orElse(null),
                            speed.filter(Ratio::isInNoise).isPresent(),
                            Row.OK);
                })
                .toList();
        return new Report.Ranking(means.title(), means.against(), means.side(), places);
    }

    private Report.Row row(Task task, Sample sample) {
        Entry entry = sample.entry();
        Map<String, List<Double>> figures = new LinkedHashMap<>();
        for (Figure figure : columns.getOrDefault(entry.side(), List.of())) {
            sample.estimate(figure).ifPresent(estimate -> figures.put(figure.key(), estimate.numbers()));
        }
        comparison.overheads().of(sample).ifPresent(ratio -> figures.put(Overheads.FIGURE.key(), ratio.numbers()));
        Map<String, List<List<Double>>> curves = new LinkedHashMap<>();
        CURVES.forEach((name, figure) -> curves.put(name, sample.curve(figure)));
        curves.values().removeIf(List::isEmpty);
        Optional<Ratio> speed = task.advantage(sample, NANOS_PER_OP);
        String map = sample.first(HeapMap.FIGURE.key());
        return new Report.Row(
                entry.side(),
                entry.workload(),
                task.label(),
                entry.subject(),
                entry.name(),
                entry.choices().stream()
                        .filter(choice -> choice.varies() && !choice.key().equals(entry.side()))
                        .map(choice ->
                                new Report.Choice(choice.key(), choice.value(), choice.ofTask(), choice.parameter()))
                        .toList(),
                sample.status(),
                sample.message(),
                sample.signs(),
                sample.isYardstick(),
                task.against(),
                speed.map(Ratio::numbers).orElse(null),
                speed.filter(Ratio::isInNoise).isPresent(),
                figures,
                curves,
                map.isEmpty() || map.equals(Figures.UNMEASURED) ? null : map);
    }
}
