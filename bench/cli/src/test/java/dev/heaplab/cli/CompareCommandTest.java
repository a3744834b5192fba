package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
    private static final String BRIEFLY = " --warmup 0 --measure 1ms --timing-only --out";

    @TempDir
    Path out;

    @Test
    void aJarRunsOnTheHeapAndOnHotSpotWithOneChecksum(@TempDir Path built) throws IOException {
        Path jar = built.resolve("cars.jar");
        tool("javac", "-d", built.resolve("classes").toString(), "../../examples/guest/Cars.java");
        tool(
                "jar",
                "-c",
                "-f",
                jar.toString(),
                "-e",
                "Cars",
                "-C",
                built.resolve("classes").toString(),
                ".");

        Invocation invocation =
                Invocation.of("compare --collector parnew,hotspot-serial --forks 1" + BRIEFLY, out, jar);

        assertThat(invocation.status()).as(invocation.err()).isZero();
        assertThat(columns("collector", "status")).containsExactly("parnew ok", "hotspot-serial ok");
        assertThat(columns("checksum").stream().distinct())
                .singleElement()
                .asString()
                .matches("-?[1-9]\\d*");
    }

    @Test
    void aSourceProgramIsCompiledOnce(@TempDir Path folder) throws IOException {
        Path source = folder.resolve("Fickle.java");
        String spoil = "Files.writeString(Path.of(\"" + source + "\"), \"void main( no Java\");";
        Files.writeString(source, "void main() throws Exception { " + spoil + " }");

        Invocation invocation = Invocation.of("compare --collector hotspot-serial --forks 2" + BRIEFLY, out, source);

        assertThat(columns("status")).as(invocation.err()).containsExactly("ok", "ok");
    }

    @Test
    void aWarmUpGoesOnWhileTheJitIsBusy() throws IOException {
        Invocation invocation = Invocation.of(
                "compare splay --set nodes=100 --set steps=100 --form java --collector serial --forks 1"
                        + " --warmup 10ms..20ms --measure 10ms --out",
                out);

        assertThat(columns("form", "warmupMillis")).as(invocation.err()).containsExactly("java 10");
        assertThat(Double.parseDouble(columns("extraWarmupMillis").getFirst())).isPositive();
    }

    @Test
    void forksAreInterleavedAndEachIsARow() throws IOException {
        Invocation invocation = Invocation.of(
                "compare gcbench --set depth=6 --collector serial,hotspot-serial --forks 2 --profile-garbage" + BRIEFLY,
                out);

        assertThat(invocation.status()).as(invocation.err()).isZero();
        assertThat(invocation.out())
                .contains("speed vs best peer", "hotspot-serial", "1.00x")
                .containsAnyOf("+-", "too noisy");
        assertThat(columns("collector", "fork", "status", "allocator", "access", "heapBytes", "formatVersion"))
                .containsExactly(
                        "serial 1 ok  direct 33554432 1",
                        "hotspot-serial 1 ok   33554432 1",
                        "serial 2 ok  direct 33554432 1",
                        "hotspot-serial 2 ok   33554432 1");
        assertThat(columns("preTouch")).containsOnly("true");
        assertThat(columns("jvmFlags").getLast())
                .contains("-Xmx" + (36 << 20), "-XX:+AlwaysPreTouch", "-XX:+UseCompactObjectHeaders");
        assertThat(columns("nanosPerOp", "javaHeapBytesPerOp")).allMatch(row -> row.matches("[\\d.]+ [\\d.]+"));
        assertThat(columns("cpuMillis", "hostPauses")).satisfies(rows -> {
            assertThat(rows.getFirst()).matches("[\\d.]+ [\\d.]+");
            assertThat(rows.getLast()).as("a peer's pauses are its own").matches("[\\d.]+ ");
        });
        assertThat(columns("command").getFirst())
                .startsWith("./heaplab compare gcbench --set")
                .doesNotContain("--out");
        assertThat(columns("buildHash", "cores", "seed")).allMatch(row -> row.matches("sha256:\\p{XDigit}{64} \\d+ 1"));
        assertThat(out.resolve("report.html")).isNotEmptyFile();
    }

    @Test
    void runningOutOfMemoryIsOneRowsStatus() throws IOException {
        Invocation invocation = Invocation.of(
                "compare lru-cache --set live=64k,32m --set requests=10 --heap 8m --collector semispace,hotspot-serial"
                        + " --forks 1" + BRIEFLY,
                out);

        assertThat(invocation.status()).as(invocation.err()).isZero();
        assertThat(columns("collector", "live", "status"))
                .containsExactly(
                        "semispace 64k ok", "semispace 32m oom", "hotspot-serial 64k ok", "hotspot-serial 32m oom");
    }

    @Test
    void aForkThatOverrunsIsStoppedAndEarlierResultsAreKept() throws IOException {
        String line = "compare gcbench --collector serial --forks 1 --timeout 10ms" + BRIEFLY;

        assertThat(Invocation.of(line, out).status()).isEqualTo(1);
        Invocation again = Invocation.of(line.replace("serial", "cms"), out);

        assertThat(again.status()).isEqualTo(2);
        assertThat(again.err()).contains("earlier results");
        assertThat(columns("status")).containsExactly("timeout");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aHeapCanBeAMultipleOfTheMinimum() throws IOException {
        Invocation invocation = Invocation.of(
                "compare full-gc --set nodes=20000 --collector mark-compact --heap 0.9x,1X --min-heap --forks 1"
                        + BRIEFLY,
                out);

        assertThat(columns("heapFactor", "status")).as(invocation.err()).containsExactly("0.9 oom", "1 ok");
        long tableAndNodes = 40_000 * (4 + 24);
        assertThat(Long.parseLong(columns("heapBytes").getLast())).isBetween(tableAndNodes, tableAndNodes * 12 / 10);
        assertThat(Long.parseLong(columns("ownMinimumHeapBytes").getLast()))
                .isBetween(tableAndNodes, tableAndNodes * 12 / 10);
    }

    private List<String> columns(String... names) throws IOException {
        return columns(out, names);
    }

    static List<String> columns(Path out, String... names) throws IOException {
        try (Reader reader = Files.newBufferedReader(out.resolve("results.csv"))) {
            List<CSVRecord> rows =
                    CSVFormat.RFC4180.builder().setHeader().get().parse(reader).getRecords();
            return rows.stream()
                    .map(row -> String.join(
                            " ", List.of(names).stream().map(row::get).toList()))
                    .toList();
        }
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
