package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.cli.diagram.Seen;
import dev.heaplab.cli.diagram.Seen.View;
import dev.heaplab.load.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagramTest {
    private static final Path CARS = Path.of("../../examples/guest/Cars.java");

    @TempDir
    Path folder;

    private Path page;

    @BeforeEach
    void namePage() {
        page = folder.resolve("out.html");
    }

    @ParameterizedTest
    @ValueSource(strings = {"direct", "handle"})
    void twoCarsAreDrawnLineByLine(String access) throws Exception {
        assertThat(Invocation.of("java --access " + access + " --diagram", page, CARS)
                        .status())
                .isZero();

        Seen seen = Seen.in(page);

        int steps = seen.steps().size();
        assertThat(seen.positions())
                .isEqualTo(IntStream.of(1, 1, 2, steps, 5)
                        .mapToObj(step -> "step " + step + " of " + steps)
                        .toList());
        assertThat(seen.steps().getFirst().counter()).isEqualTo("pc 0 line 13");
        assertThat(seen.steps().get(1).stack()).containsPattern("<init>.* 0 this .* operand stack 0 0x");
        assertThat(seen.at("first.colour").heap()).contains("number 0", "colour null");
        View running = seen.at("System.out");
        assertThat(running.stack())
                .startsWith("Cars$Car.run() pc 0 local variables 0 this 0x")
                .contains("dynamic link Cars$Car return address main, after pc 20", "1 first 0x");
        View writing = seen.steps().get(seen.steps().indexOf(running) + 1);
        assertThat(writing.counter()).startsWith("undefined");
        assertThat(writing.natives()).contains("write");
        assertThat(writing.output()).isEmpty();
        View last = seen.steps().getLast();
        assertThat(last.heap()).contains("number 4", "number 8", "text \"red\"", "text \"blue\"");
        assertThat(last.output()).isEqualTo("The red car 4 runs The blue car 8 runs");
        assertThat(last.notes()).contains("exit status 0");
        String main = "Cars.main(String[]) second > ";
        assertThat(last.arrows())
                .containsAll(
                        access.equals("handle")
                                ? List.of(
                                        main + "handle",
                                        "handle object > Cars$Car",
                                        "handle type > Cars$Car",
                                        "Cars$Car colour > handle")
                                : List.of(
                                        main + "Cars$Car",
                                        "Cars$Car colour > String",
                                        "Interned strings \"red\" > String"));
        assertThat(last.handles().isEmpty()).isEqualTo(access.equals("direct"));
    }

    @Test
    void aCollectionIsSeenAndMarkupStaysTextUpToAnException() throws Exception {
        Path source = program("""
                static int[] kept;
                static int same(int number) { return number; }
                public static void main(String[] args) {
                    Object dropped = new Odd();
                    String markup = "</script><!--<img src=x> %s\\n";
                    long wide = -1;
                    kept = new int[20];
                    try { kept[20] = 1; } catch (RuntimeException _) {}
                    System.out.println(same(1));
                    dropped = null;
                    System.gc();
                    String made = new String(markup.toCharArray(), 0, same(2));
                    throw new IllegalStateException("<img src=y>");
                }
                """);
        assertThat(Invocation.of("java --diagram", page, source).status()).isEqualTo(1);

        Seen seen = Seen.in(page);

        assertThat(seen.at("String markup").line()).contains("</script><!--<img src=x> %s");
        View before = seen.at("System.gc");
        assertThat(before.stack()).contains("3 wide -1L 4 (second slot)");
        assertThat(before.heap()).contains("\"</script><!--<img src=x> %s\\n\"", "… 4 more");
        assertThat(before.unreachable()).isEqualTo("Odd");
        assertThat(before.arrows()).contains("Odd kept > int[]");
        View after = seen.at("String made");
        assertThat(after.notes()).contains("System.gc()", "Freed 1 ");
        assertThat(after.heap())
                .containsPattern("int\\[] 0x\\w+, \\d+ B moved from 0x")
                .doesNotContain("Odd");
        assertThat(seen.steps()).anyMatch(step -> step.heap().contains("not constructed"));
        View last = seen.steps().getLast();
        assertThat(last.line()).startsWith("throw");
        assertThat(last.output()).contains("IllegalStateException: <img src=y>");
        assertThat(last.notes()).contains("exit status 1");
    }

    @Test
    void pastItsLimitsADiagramSaysSoAndTheProgramGoesOn() throws IOException {
        Path source = program("""
                Odd next;
                public static void main(String[] args) {
                    for (int idle = 0; idle < 700; idle++) {}
                    Odd list = null;
                    for (int count = 0; count < 1000; count++) {
                        Odd node = new Odd();
                        node.next = list;
                        list = node;
                    }
                    System.exit(7);
                }
                """);

        Invocation run = Invocation.of("java --diagram", page, source);

        assertThat(run.status()).isEqualTo(7);
        assertThat(run.err()).contains("out.html, 1000 steps", "at most 1000 steps");
        assertThat(page).content().contains("went on unrecorded", "a step shows at most 40");
    }

    @Test
    void anExitLeavesADiagramWhichTheNextOneReplaces() throws IOException {
        Path source = program("public static void main(String[] args) { System.exit(3); }");
        Path classes = folder.resolve("classes");
        Javac.compile(List.of(source), List.of(), classes);

        Invocation run = Invocation.of("java --diagram", page, "-cp", classes, "Odd");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("cannot find Odd.java");
        assertThat(page).content().contains("exit status 3").doesNotContain("System.exit(3)");

        Invocation.of("java --diagram", page, "--source-path", folder, "-cp", classes, "Odd");
        assertThat(page).content().contains("System.exit(3)");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    @Test
    void aStepNamesItsThread() throws IOException {
        Path source = program("""
                public static void main(String[] args) throws Exception {
                    Thread worker = new Thread(() -> System.gc(), "worker");
                    worker.start();
                    worker.join();
                }
                """);

        assertThat(Invocation.of("java --diagram", page, source).status()).isZero();

        assertThat(page).content().containsPattern("The stack is that of thread .{1,6}worker");
    }

    @Test
    void nothingButADiagramIsOverwritten() throws IOException {
        Files.writeString(page, "<!DOCTYPE html>notes");
        Path source = program("");
        for (Path taken : List.of(page, source, folder, folder.resolve("missing/out.html"))) {
            Invocation run = Invocation.of("java --diagram", taken, "-cp", folder, "Odd");
            assertThat(run.status()).isEqualTo(Heaplab.BAD_INPUT);
            assertThat(run.err()).contains("Cannot write " + taken);
        }
        assertThat(page).hasContent("<!DOCTYPE html>notes");
    }

    private Path program(String members) throws IOException {
        return Files.writeString(folder.resolve("Odd.java"), "public class Odd {\n" + members + "}\n");
    }
}
