package dev.heaplab.cli;

import dev.heaplab.cli.results.Baseline;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.results.Experiment;
import dev.heaplab.cli.store.ResultsFolder;
import dev.heaplab.cli.store.Stored;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Merges folders of results, says what is missing, and writes the table and the report again.",
        sortOptions = false,
        footer = {"  heaplab report study --baseline immix", "  heaplab report part-1 part-2 --out merged"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "DIR",
            arity = "1..*",
            description = "A folder that compare wrote, or one that holds such folders.")
    List<Path> folders;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Default: a single folder itself; otherwise a new one in heaplab-results.")
    @Nullable
    Path out;

    @Option(
            names = "--baseline",
            paramLabel = "SUBJECT",
            description = "What ratios are taken to. Default: as in compare.")
    @Nullable
    String chosenBaseline;

    @Override
    public Integer call() throws IOException {
        List<Stored> parts = new ArrayList<>();
        for (Path folder : folders) {
            for (Path part : partsIn(folder)) {
                parts.add(Stored.read(part));
            }
        }
        Experiment whole = parts.getFirst().experiment().forShard(0);
        Baseline baseline = new Baseline(Objects.requireNonNullElse(chosenBaseline, whole.baseline()));
        baseline.requireAmong(whole.entries());
        Comparison comparison = new Comparison(whole, Stored.merge(parts), baseline);
        Path first = parts.getFirst().folder();
        if (parts.size() == 1 && (out == null || (Files.exists(out) && Files.isSameFile(out, first)))) {
            return ReportPage.publish(comparison, first, spec.commandLine());
        }
        try (ResultsFolder merged = ResultsFolder.open(out, whole)) {
            merged.absorb(parts);
            return ReportPage.publish(
                    new Comparison(whole, merged.rows(), baseline), merged.path(), spec.commandLine());
        }
    }

    private static List<Path> partsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new ConfigurationException(folder + " is not a folder. Name the folders that compare wrote.");
        }
        try (Stream<Path> children = Files.list(folder)) {
            List<Path> parts = children.filter(Stored::isIn).sorted().toList();
            return Stored.isIn(folder) || parts.isEmpty() ? List.of(folder) : parts;
        }
    }
}
