package dev.heaplab.cli;

import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Fork;
import dev.heaplab.bench.engine.HeapFactors;
import dev.heaplab.bench.engine.Matrix;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.bench.engine.Outcome.Status;
import dev.heaplab.bench.engine.Schedule;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.results.Result;
import dev.heaplab.cli.results.ResultsFile;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
            "Times every combination of the options in fresh JVMs, prints a table and writes results.csv.",
            "Options take comma-separated lists. With no arguments: a short tour."
        },
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
    private record Pace(int forks, Duration warmUp, Duration measuring) {}

    private static final Pace USUAL = new Pace(3, Duration.ofSeconds(2), Duration.ofSeconds(1));
    private static final Pace TOUR = new Pace(1, Duration.ofMillis(1500), Duration.ofMillis(500));

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORKLOAD", description = "Workloads' names (see list) or trace files.")
    List<String> workloads = new ArrayList<>();

    @Mixin
    SharedOptions options;

    @Option(names = "--out", paramLabel = "DIR", description = "Default: a new folder in heaplab-results.")
    @Nullable
    Path out;

    @Option(names = "--forks", paramLabel = "N", description = "JVMs for each configuration. Default: 3.")
    @Nullable
    Integer forks;

    @Option(
            names = "--warmup",
            paramLabel = "TIME",
            converter = SharedOptions.Time.class,
            description = "Warm-up in each fork. Default: 2s.")
    @Nullable
    Duration warmUp;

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

        try (ResultsFile file = ResultsFile.create(out, present)) {
            HeapFactors factors = new HeapFactors(deadline(pace), err::println);
            List<Result> results = measure(factors.resolve(present), pace, file);
            Comparison comparison = new Comparison(results);
            PrintWriter table = spec.commandLine().getOut();
            comparison.print(table);
            missing.forEach(table::println);
            table.println("Results: " + file.path());
            List<String> disagreements = comparison.disagreements();
            disagreements.forEach(disagreement -> err.println("heaplab: " + disagreement));
            return disagreements.isEmpty() ? exitStatus(results) : Heaplab.SUBJECT_FAILED;
        }
    }

    /** Each round gives every cell one fork, so that a slow spell of the machine is shared among them. */
    private List<Result> measure(List<Cell> cells, Pace pace, ResultsFile file) throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        List<Result> results = new ArrayList<>();
        for (int round = 1; round <= pace.forks(); round++) {
            Schedule schedule =
                    new Schedule(pace.warmUp(), pace.measuring(), round == 1 && !options.timingOnly, profileGarbage);
            for (Cell cell : cells) {
                Outcome outcome = Fork.run(cell.plan(), schedule, deadline(pace), printed -> err.append(printed));
                Result result = new Result(cell, outcome);
                results.add(result);
                file.append(result, round, schedule);
                err.printf("[%d/%d] %s%n", results.size(), (long) pace.forks() * cells.size(), result.headline(cells));
                if (!outcome.isOk()) {
                    options.explain("  ", outcome, err);
                }
            }
        }
        return results;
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
                timeout, pace.warmUp().plus(pace.measuring()).plusMinutes(5));
    }

    /** Running out of memory or time is a finding, as long as something finished. */
    private static int exitStatus(List<Result> results) {
        List<Status> statuses =
                results.stream().map(result -> result.outcome().status()).toList();
        if (statuses.contains(Status.REFUSED)) {
            return Heaplab.BAD_INPUT;
        }
        return statuses.contains(Status.OK) && !statuses.contains(Status.FAILED)
                ? Heaplab.DONE
                : Heaplab.SUBJECT_FAILED;
    }
}
