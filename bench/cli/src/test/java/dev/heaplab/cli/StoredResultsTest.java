package dev.heaplab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.cli.report.Browser;
import dev.heaplab.cli.store.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fixture is what format version 1 wrote. It never changes: a new version gets a fixture of its own. */
class StoredResultsTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/dev/heaplab/cli/results-v1");

    @TempDir
    Path folder;

    private Path part;

    @BeforeEach
    void copyFixture() throws IOException {
        part = copy("part");
    }

    @Test
    void versionOneOpensWhole() throws Exception {
        Invocation report = Invocation.of("report", part);

        assertThat(report.status()).as(report.err()).isZero();
        assertThat(report.out().replaceAll("\\s+", " "))
                .contains("speed vs serial", "semispace ~ 169 ms too noisy 1.12x too noisy 4.64x 68.9 ms")
                .contains("semispace 1.23x [0.79, 1.91] no different")
                .doesNotContain("missing");
        assertThat(part.resolve("results.csv")).hasSameBinaryContentAs(VERSION_1.resolve("results.csv"));
        assertThat(Invocation.of("report --baseline semispace", part).out()).contains("speed vs semispace", "0.90x");
        Browser.Seen seen = Browser.open(part.resolve("report.html"));
        assertThat(seen.errors()).isEmpty();
        assertThat(seen.moments()).as("the heap map").isNotEmpty();
        assertThat(seen.csv()).contains("lowerBoundOverhead", "cpuMillis");
    }

    @Test
    void whatEditorsAndSpreadsheetsChangeMakesNoDifference() throws IOException {
        String table = Invocation.of("report", part).out();
        List<UnaryOperator<String>> changes = List.of(
                String::strip,
                text -> text.replaceFirst(",608549078,", ",608549078.0,").replace(",16777216,", ",16777216.0,"),
                text -> "\uFEFF" + text.replace("\n", "\r\n").replace(",false,", ",FALSE,"),
                text -> text.replace("\n", ",,\n\n,,,\n"),
                text -> text + text.lines().toList().getLast());
        for (UnaryOperator<String> change : changes) {
            Files.writeString(
                    part.resolve("results.csv"), change.apply(Files.readString(VERSION_1.resolve("results.csv"))));

            assertThat(Invocation.of("report", part).out()).isEqualTo(table);
        }
    }

    @Test
    void aRowThatIsCutShortAnywhereIsLeftOut() throws IOException {
        byte[] whole = Files.readAllBytes(part.resolve("results.csv"));
        int lastRowBytes = new String(whole, UTF_8).lines().toList().getLast().length();
        for (int cut = 2; cut <= lastRowBytes; cut += cut < 70 ? 1 : 23) {
            Files.write(part.resolve("results.csv"), Arrays.copyOf(whole, whole.length - cut));

            assertThat(Stored.read(part).rows()).hasSize(7);
        }
        assertThat(Invocation.of("report", part).out()).contains("1 of 8 rows are missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            experiment.json | ("formatVersion" : )1 | $1\\2      | format version 2, and this heaplab reads up to 1
            experiment.json | "entries"             | "lost"     | is damaged
            results.csv     | (?m),1$               | ,2         | Use a newer heaplab
            results.csv     | ^workload,allocator   | a;b        | no column 'workload'
            results.csv     | (,ok,)\\d+\\.?\\d*    | $1"1,5"    | row 2: nanosPerOp is '1,5'
            results.csv     | ,16777216,            | ,1.68E+07, | with all its digits
            results.csv     | ,x\\p{XDigit}{16},    | ,x1,       | this folder's experiment
            """)
    void whatCannotBeReadForSureIsRefusedWithItsCause(String file, String from, String to, String message)
            throws IOException {
        edit(part.resolve(file), from, to);

        assertRefused(Invocation.of("report", part), message);
    }

    @Test
    void onlyPartsOfOneExperimentAreMergedAndNoRowIsReplaced() throws IOException {
        Path other = copy("other");
        edit(other.resolve("results.csv"), ",\\p{XDigit}{8}-", ",0-");
        assertRefused(Invocation.of("report --out", part, other), "measured twice");

        for (String file : List.of("results.csv", "experiment.json")) {
            edit(other.resolve(file), "\\bx\\p{XDigit}{16}\\b", "x1");
        }
        assertRefused(Invocation.of("report", part, other), "not parts of one experiment");
        assertRefused(Invocation.of("report --out", part, other), "earlier results");
        assertThat(part.resolve("results.csv")).hasSameBinaryContentAs(VERSION_1.resolve("results.csv"));
    }

    private static void assertRefused(Invocation invocation, String message) {
        assertThat(invocation.err()).contains(message).hasLineCount(1);
        assertThat(invocation.status()).isEqualTo(Heaplab.BAD_INPUT);
    }

    private static void edit(Path file, String regex, String replacement) throws IOException {
        Files.writeString(file, Files.readString(file).replaceAll(regex, replacement));
    }

    private Path copy(String name) throws IOException {
        Path copy = Files.createDirectory(folder.resolve(name));
        for (String file : List.of("results.csv", "experiment.json")) {
            Files.copy(VERSION_1.resolve(file), copy.resolve(file));
        }
        return copy;
    }
}
