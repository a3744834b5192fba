package dev.heaplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.load.JavaProgram;
import dev.heaplab.load.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bench/measure} runs from source, so the build would not notice if it broke. */
class MeasureTest {
    private static final Path SOURCES = Path.of("../performance");

    @Test
    void itCompilesAndThePageHasAPlaceForEachSection(@TempDir Path classes) throws IOException {
        try (Stream<Path> sources = Files.list(SOURCES)) {
            Javac.compile(sources.toList(), JavaProgram.parseClassPath(System.getProperty("java.class.path")), classes);
        }

        assertThat(found("measured: (\\S+)", Path.of("../../docs/performance.md")))
                .isNotEmpty()
                .isEqualTo(found("sections.put\\(\\s*\"(\\S+)\"", SOURCES.resolve("Measure.java")));
    }

    private static List<String> found(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
