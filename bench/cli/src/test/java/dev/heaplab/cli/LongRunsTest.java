package dev.heaplab.cli;

import static dev.heaplab.cli.CompareCommandTest.columns;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command in processes of its own. */
@Timeout(120)
class LongRunsTest {
    private static final String BRIEFLY = " --warmup 0 --measure 1ms --timing-only";

    @TempDir
    Path folder;

    @Test
    void aKilledRunGoesOnWithNoRowLostOrDoubled() throws Exception {
        String line = "compare gcbench --set depth=6 --collector serial --forks 3" + BRIEFLY;
        Process killed = start(heaplab(line));
        while (!Files.readString(folder.resolve("log")).contains("[1/3")
                || killed.children().findAny().isEmpty()) {
            assertThat(killed.isAlive())
                    .as(Files.readString(folder.resolve("log")))
                    .isTrue();
            Thread.sleep(5);
        }
        List<ProcessHandle> orphans = killed.children().toList();
        killed.destroyForcibly().waitFor();
        Path out = folder.resolve("heaplab-results").toFile().listFiles()[0].toPath();
        List<String> saved = columns(out, "rowId");
        Files.writeString(out.resolve("results.csv"), "gcbench,,tlab,\"cut sh", APPEND);

        assertThat(start(heaplab(line)).waitFor())
                .as(Files.readString(folder.resolve("log")))
                .isZero();

        assertThat(saved).hasSizeBetween(1, 2);
        assertThat(columns(out, "fork", "status")).containsExactly("1 ok", "2 ok", "3 ok");
        assertThat(columns(out, "rowId")).startsWith(saved.toArray(String[]::new));
        assertThat(orphans).allMatch(orphan -> orphan.info().command().isEmpty());

        String whole = Files.readString(out.resolve("results.csv"));
        assertThat(Invocation.of(line + " --out", out).err()).contains("already has 3 of the 3 rows");
        assertThat(Invocation.of(line + " --seed 2 --out", out).status()).isEqualTo(Heaplab.BAD_INPUT);
        assertThat(Invocation.of(line + " --shard 1/2 --out", out).status()).isEqualTo(Heaplab.BAD_INPUT);
        assertThat(out.resolve("results.csv")).hasContent(whole);
    }

    @Test
    void gnuParallelRunsTheShardsOfAFileAndReportMergesThem() throws Exception {
        assumeTrue(Stream.of(System.getenv("PATH").split(":", -1))
                .anyMatch(bin -> Files.isExecutable(Path.of(bin, "parallel"))));
        Files.writeString(
                folder.resolve("experiment.args"),
                "# Two tasks\ngcbench --set depth=4,6\n--collector serial,semispace --forks 1" + BRIEFLY);
        List<String> command = new ArrayList<>(List.of("parallel", "--quote", "--jobs", "2"));
        command.addAll(heaplab("compare @experiment.args --shard {}/2 --out parts/{} ::: 1 2"));
        Process parallel = start(command);
        assertThat(parallel.waitFor(100, SECONDS)).isTrue();
        assertThat(parallel.exitValue())
                .as(Files.readString(folder.resolve("log")))
                .isZero();

        Invocation part = Invocation.of("report", folder.resolve("parts/1"));
        Path all = folder.resolve("all");
        Invocation merged = Invocation.of("report --out", all, folder.resolve("parts"), folder.resolve("parts/2"));

        assertThat(columns(folder.resolve("parts/2"), "depth", "collector")).containsExactly("6 serial", "6 semispace");
        assertThat(part.out()).contains("2 of 4 rows are missing, from shard 2/2", "2 of 2 rows of gcbench, depth=6");
        assertThat(merged.out())
                .as(merged.err())
                .contains("geometric mean of the 2 of 2")
                .doesNotContain("missing");
        assertThat(columns(all, "entry")).containsExactly("1", "2", "3", "4");
        assertThat(columns(all, "command").getFirst())
                .contains("--set depth=4,6")
                .endsWith("--shard 1/2");
        assertThat(all.resolve("report.html")).isNotEmptyFile();
    }

    private static List<String> heaplab(String line) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Stream<String> start = Stream.of(
                java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Heaplab.class.getName());
        return Stream.concat(start, Stream.of(line.split(" ", -1))).toList();
    }

    private Process start(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        builder.environment().put("PARALLEL_HOME", folder.toString());
        return builder.start();
    }
}
