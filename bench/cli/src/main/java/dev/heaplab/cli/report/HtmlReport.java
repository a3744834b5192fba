package dev.heaplab.cli.report;

import static dev.heaplab.cli.text.HtmlPage.resource;
import static java.util.stream.Collectors.joining;

import dev.heaplab.cli.text.HtmlPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes a report as one file that needs no other. */
public final class HtmlReport {
    public static final String FILE_NAME = "report.html";

    private static final String OWN = "dev/heaplab/cli/report/";
    private static final String ECHARTS = "META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    private HtmlReport() {}

    /** Replaces an earlier report only with a whole one. */
    public static void write(Report report, Path file) throws IOException {
        HtmlPage.write(page(report), file);
    }

    private static String page(Report report) {
        String data = HtmlPage.data(report);
        String scripts = Stream.of("text.js", "charts.js", "lines.js", "map.js", "page.js")
                .map(name -> resource(OWN + name))
                .collect(joining("\n"));
        return resource(OWN + "page.html").formatted(resource(OWN + "page.css"), data, resource(ECHARTS), scripts);
    }
}
