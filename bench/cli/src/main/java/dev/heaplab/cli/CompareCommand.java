package dev.heaplab.cli;

import dev.heaplab.bench.Side;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Matrix;
import dev.heaplab.bench.engine.Outcome.Status;
import dev.heaplab.bench.engine.WarmUp;
import dev.heaplab.cli.results.Baseline;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.results.Experiment;
import dev.heaplab.cli.results.Hashes;
import dev.heaplab.cli.results.Provenance;
import dev.heaplab.cli.results.Row;
import dev.heaplab.cli.store.ResultsFolder;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugin;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = {
            "Times every combination of the options in fresh JVMs, prints a table and writes results.csv and report.html.",
            "Options take comma-separated lists. With no arguments: a short tour.",
            "After an interruption, the same command goes on where it stopped."
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  heaplab compare",
            "  heaplab compare larson sqlite --allocator sharded,tlsf,glibc --threads 1,2",
            "  heaplab compare random-replace --allocator examples/QuickFit.java --path lock,cas,tlab",
            "  heaplab compare gcbench splay --collector parnew,immix,hotspot-g1 --heap 1.5x,3x --out study"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
    private record Pace(int forks, WarmUp warmUp, Duration measuring) {}

    private static final Pace USUAL =
            new Pace(3, new WarmUp(Duration.ofSeconds(2), Duration.ofSeconds(30)), Duration.ofSeconds(1));
    private static final Pace TOUR =
            new Pace(1, new WarmUp(Duration.ofSeconds(1), Duration.ofSeconds(3)), Duration.ofMillis(500));

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORKLOAD", description = "Names (see list), traces, plugins' files or Java programs.")
    List<String> workloads = new ArrayList<>();

    @Mixin
    SharedOptions options;

    @Option(names = "--out", paramLabel = "DIR", description = "Default: a new folder in heaplab-results.")
    @Nullable
    Path out;

    @Option(
            names = "--baseline",
            paramLabel = "SUBJECT",
            description =
                    "What ratios are taken to: a name, or a choice such as path=lock. Default: the best peer or subject.")
    String chosenBaseline = "";

    @Option(names = "--min-heap", description = "Find each collector's own minimum heap.")
    boolean minimumHeap;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Shard.Converter.class,
            description = "Measure the Ith of N parts; report merges them.")
    Shard shard = Shard.WHOLE;

    @Option(names = "--forks", paramLabel = "N", description = "JVMs for each configuration. Default: 3.")
    @Nullable
    Integer forks;

    @Option(
            names = "--warmup",
            paramLabel = "TIME",
            converter = SharedOptions.TimeRange.class,
            description = "Warm-up in each fork; within a range, until the JIT is idle. Default: 2s..30s.")
    @Nullable
    WarmUp warmUp;

    @Option(
            names = "--measure",
            paramLabel = "TIME",
            converter = SharedOptions.Time.class,
            description = "Measuring time in each fork. Default: 1s.")
    @Nullable
    Duration measuring;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = SharedOptions.Time.class,
            description = "When a fork is stopped. Default: 5m more than warm-up and measuring.")
    @Nullable
    Duration timeout;

    @Option(names = "--profile-garbage", description = "Count bytes allocated on the Java heap (JMH's GC profiler).")
    boolean profileGarbage;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Choices choices = options.choices("stderr");
        choices.requireNoOutputs();
        Pace pace = pace(workloads.isEmpty() && Tour.isWhole(choices) ? TOUR : USUAL);
        List<Cell> planned = Matrix.all(workloads.isEmpty() ? Tour.request(choices) : choices.request(workloads));
        List<String> missing = planned.stream()
                .flatMap(cell -> cell.missing().map(remedy -> cell.subject() + " is missing: " + remedy).stream())
                .distinct()
                .toList();
        List<Cell> present =
                planned.stream().filter(cell -> cell.missing().isEmpty()).toList();
        if (present.isEmpty()) {
            throw new ConfigurationException(String.join("\n", missing));
        }
        missing.forEach(err::println);

        Rounds.Method method = new Rounds.Method(
                pace.warmUp(), pace.measuring(), deadline(pace), !options.timingOnly, profileGarbage, minimumHeap);
        if (minimumHeap && present.stream().noneMatch(cell -> cell.workload().side() == Side.COLLECTOR)) {
            throw new ConfigurationException("--min-heap applies to collectors only. Leave it out.");
        }
        Map<String, String> hashes = Hashes.ofPlugins(present);
        List<String> arguments = spec.root().commandLine().getParseResult().expandedArgs();
        Baseline baseline = new Baseline(PluginOptions.nameOf(Plugin.class, chosenBaseline.strip()));
        Experiment experiment = Experiment.of(
                        Hashes.id(present.stream().map(Cell::configuration).toList(), hashes, method, pace.forks()),
                        ShellCommand.of(arguments, "--out", "--shard"),
                        pace.forks(),
                        shard.count(),
                        baseline.text(),
                        missing,
                        present)
                .forShard(shard.number());
        baseline.requireAmong(experiment.entries());
        if (experiment.entriesOfShard().isEmpty()) {
            err.println("There are more shards than tasks, and this one has none.");
        }
        Provenance provenance = new Provenance(ShellCommand.of(arguments, "--out"), hashes);
        try (ResultsFolder folder = ResultsFolder.resume(out, experiment)) {
            boolean refused =
                    new Rounds(experiment, present, method, provenance).measure(folder, options.stackTrace, err);
            int agreement = ReportPage.publish(
                    new Comparison(experiment, folder.rows(), baseline), folder.path(), spec.commandLine());
            return refused ? Heaplab.BAD_INPUT : Math.max(agreement, exitStatus(folder.rows()));
        }
    }

    private Pace pace(Pace defaults) {
        Pace pace = new Pace(
                Objects.requireNonNullElse(forks, defaults.forks()),
                Objects.requireNonNullElse(warmUp, defaults.warmUp()),
                Objects.requireNonNullElse(measuring, defaults.measuring()));
        if (pace.forks() < 1 || pace.measuring().isZero() || deadline(pace).isZero()) {
            throw new ConfigurationException("--forks, --measure and --timeout must be more than 0.");
        }
        return pace;
    }

    private Duration deadline(Pace pace) {
        return Objects.requireNonNullElse(
                timeout, pace.warmUp().most().plus(pace.measuring()).plusMinutes(5));
    }

    /** Running out of memory or time is a finding, as long as something finished. */
    private static int exitStatus(List<Row> rows) {
        List<String> statuses = rows.stream().map(Row::status).toList();
        return rows.isEmpty() || (statuses.contains(Row.OK) && !statuses.contains(Status.FAILED.toString()))
                ? Heaplab.DONE
                : Heaplab.SUBJECT_FAILED;
    }
}
