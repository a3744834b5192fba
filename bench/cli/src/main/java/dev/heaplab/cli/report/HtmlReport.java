package dev.heaplab.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.stream.Collectors.joining;

import dev.heaplab.cli.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes a report as one file that needs no other. */
public final class HtmlReport {
    public static final String FILE_NAME = "report.html";

    private static final String OWN = "dev/heaplab/cli/report/";
    private static final String ECHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    private HtmlReport() {}

    /** Replaces an earlier report only with a whole one. */
    public static void write(Report report, Path file) throws IOException {
        Path part = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            Files.write(part, page(report).getBytes(UTF_8));
            Files.move(part, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private static String page(Report report) {
        // With no '<' in it, a name can neither end the script element nor open a comment.
        String data = Json.line(report).replace("<", "\\u003c");
        String scripts = Stream.of("text.js", "charts.js", "lines.js", "map.js", "page.js")
                .map(name -> resource(OWN + name))
                .collect(joining("\n"));
        return resource(OWN + "page.html").formatted(resource(OWN + "page.css"), data, resource(ECHARTS), scripts);
    }

    private static String resource(String name) {
        try (InputStream in = HtmlReport.class.getClassLoader().getResourceAsStream(name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
