package dev.heaplab.cli;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Fork;
import dev.heaplab.bench.engine.Matrix;
import dev.heaplab.bench.engine.Measurement;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.bench.engine.Schedule;
import dev.heaplab.cli.results.Hashes;
import dev.heaplab.cli.results.Provenance;
import dev.heaplab.cli.results.Result;
import dev.heaplab.cli.text.Json;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Runs one configuration once, with no warm-up.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  heaplab run sqlite --allocator best-fit --json",
            "  heaplab run splay --collector cms -Xmx96m -Xlog:gc",
            "  heaplab run binary-trees --collector examples/Cheney.java --set depth=10 --verify"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
    private static final Duration NO_DEADLINE = Duration.ofDays(365);

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "WORKLOAD", description = "A name (see list), a trace, a plugin's file or a Java program.")
    String workload;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Mixin
    SharedOptions options;

    @Option(names = "--gc-csv", paramLabel = "FILE", description = "Write a CSV row for each collection.")
    @Nullable
    String gcCsv;

    @Option(names = "--heap-dump", paramLabel = "PATH", description = "Write an HPROF dump of the heap at the end.")
    @Nullable
    String heapDump;

    @Option(names = "--histogram", description = "Print the heap's objects by type at the end.")
    boolean histogram;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        String console = json ? "stderr" : "stdout";
        Choices choices = options.choices(console);
        choices.choose(Axis.GC_CSV, Stream.ofNullable(gcCsv).toList());
        choices.choose(Axis.HEAP_DUMP, Stream.ofNullable(heapDump).toList());
        choices.choose(Axis.HISTOGRAM, histogram ? List.of(console) : List.of());
        choices.requireSingle();
        Cell cell = Matrix.single(choices.request(List.of(workload)));
        cell.missing().ifPresent(remedy -> {
            throw new ConfigurationException(cell.subject() + " is missing: " + remedy);
        });

        Schedule schedule = Schedule.once(!options.timingOnly);
        PrintWriter log = json ? err : out;
        Outcome outcome = cell.plan().peer().isPresent()
                ? Fork.run(
                        cell.plan(),
                        schedule,
                        NO_DEADLINE,
                        printed -> log.append(printed).flush())
                : Measurement.run(cell.configuration(), schedule);

        Result result = new Result(cell, outcome);
        if (json && outcome.status() != Outcome.Status.REFUSED) {
            String command =
                    ShellCommand.of(spec.root().commandLine().getParseResult().expandedArgs());
            out.println(Json.of(new Provenance(command, Hashes.ofPlugins(List.of(cell))).values(result)));
        } else if (outcome.isOk()) {
            result.describe().print(out);
        }
        if (outcome.isOk()) {
            return Heaplab.DONE;
        }
        options.explain("heaplab: ", outcome, err);
        return outcome.status() == Outcome.Status.REFUSED ? Heaplab.BAD_INPUT : Heaplab.SUBJECT_FAILED;
    }
}
