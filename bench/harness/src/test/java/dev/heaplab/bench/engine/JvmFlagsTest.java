package dev.heaplab.bench.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** HotSpot says nothing of a compile command that matches no method, so a renaming would only cost speed. */
class JvmFlagsTest {
    private static final Path FLAGS = Path.of("src/main/resources/dev/heaplab/bench/engine/heaplab-jvm.flags");

    static List<String> patterns() throws IOException {
        return Files.readAllLines(FLAGS).stream()
                .filter(line -> line.startsWith("-XX:CompileCommand=") && line.contains("::"))
                .map(line -> line.split(",", -1)[1])
                .toList();
    }

    @ParameterizedTest
    @MethodSource("patterns")
    void aCompileCommandNamesCodeThatExists(String pattern) throws ClassNotFoundException {
        String[] parts = pattern.split("::", -1);
        if (parts[0].endsWith(".*")) {
            String name = parts[0].replace(".*", "");
            if (ModuleLayer.boot().modules().stream()
                    .flatMap(module -> module.getPackages().stream())
                    .noneMatch(known -> known.startsWith(name))) {
                assertThat(getClass().getClassLoader().getResource(name.replace('.', '/') + "/package-info.class"))
                        .isNotNull();
            }
        } else {
            Class<?> type =
                    Class.forName(parts[0].replace("*", ""), false, getClass().getClassLoader());
            assertThat(Stream.of(type.getDeclaredMethods()).map(Method::getName))
                    .anyMatch(name -> name.matches(parts[1].replace("*", ".*")));
        }
    }

    @Test
    void embeddersAreGivenTheCommandsLimitsOnInlining() throws IOException {
        List<String> limits = Files.readAllLines(FLAGS).stream()
                .filter(line -> line.matches("-XX:[+-]?\\w*(Inlin|Trivial)\\w*(=\\d+)?"))
                .toList();
        assertThat(Path.of("../../docs/heaps.md")).content().contains("\n" + String.join(" ", limits) + "\n");
    }
}
