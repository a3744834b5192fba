package dev.heaplab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.netbeans.lib.profiler.heap.HeapFactory;

class ExamplesTest extends PluginFiles {
    static Stream<String> commands() throws IOException {
        return matches("\\| `\\./heaplab (run [^`]*)`", EXAMPLES.resolve("README.md")).stream();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theCommandsInTheIndexWork(String command) {
        Invocation run = Invocation.of(command.replace("examples/", EXAMPLES + "/") + " --timing-only");
        assertThat(run.status()).as(run.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"QuickFit", "Cheney", "RefCount", "LinkedChannel", "Doubling", "SlidingWindow"})
    void anExampleKeepsItsContract(String example) {
        Invocation check = Invocation.of("check --timeout 2m", EXAMPLES.resolve(example + ".java"));
        assertThat(check.out()).as(check.err()).contains("  passed ", " 0 failed");
        assertThat(check.status()).isZero();
    }

    @Test
    void theEmbeddedHeapKeepsItsCells() throws IOException {
        assertThat(java("examples/Embedded.java")).matches("sum 500500000 after [1-9]\\d* collections\n");
    }

    @Test
    void aJavaProgramRunsOnACollectorFromAFile() throws IOException {
        assertThat(java(Heaplab.class.getName() + " java --collector examples/Cheney.java examples/guest/Hello.java"))
                .isEqualTo("Hello, heap\n");
    }

    @Test
    void aProgramThatFillsTheHeapLeavesADumpThatOpens(@TempDir Path dumps) throws IOException {
        Path dump = dumps.resolve("full.hprof");
        assertThat(java(Heaplab.class.getName() + " java -Xms10m -Xmx10m -XX:+HeapDumpOnOutOfMemoryError"
                        + " -XX:HeapDumpPath=" + dump + " examples/guest/FillHeap.java"))
                .contains("java.lang.OutOfMemoryError: Java heap space");
        assertThat(HeapFactory.createHeap(dump.toFile())
                        .getJavaClassByName("FillHeap$Item")
                        .getInstancesCount())
                .isGreaterThan(300_000);
    }

    @ParameterizedTest
    @CsvSource({"allocator, QuickFit", "collector, Cheney"})
    void aTutorialsCodeIsItsExample(String tutorial, String example) throws IOException {
        List<String> blocks = matches(JAVA_BLOCK, ROOT.resolve("docs/tutorial-" + tutorial + ".md"));
        assertThat(String.join("\n", blocks)).isEqualTo(Files.readString(EXAMPLES.resolve(example + ".java")));
    }

    private static String java(String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("java.home") + "/bin/java",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments.split(" ", -1)));
        Process java = new ProcessBuilder(command)
                .directory(ROOT.toFile())
                .redirectErrorStream(true)
                .start();
        return new String(java.getInputStream().readAllBytes(), UTF_8);
    }
}
