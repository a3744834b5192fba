package dev.heaplab.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.bench.Figure;
import dev.heaplab.cli.report.Browser.Chart;
import dev.heaplab.cli.report.Browser.Seen;
import dev.heaplab.cli.report.Report.Choice;
import dev.heaplab.cli.report.Report.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    private static final String ODD = "=<b>é&\"{a|b}";
    private static final String MARKUP = "</script><!--<img src=x> %s";
    private static final String MAP = "bytes 1024 4;0 1024 4096 0 ka3;2048 512 8192 1 bfa2";
    private static final Map<String, List<List<Double>>> CURVES = Map.of(
            "pauses", List.of(List.of(50.0, 1.0), List.of(99.0, 4.0, -1.0, 9.0), List.of(100.0, 8.0)),
            "latency", List.of(List.of(0.0, 20.0), List.of(99.9, 3000.0)),
            "utilisation", List.of(List.of(1.0, 0.0), List.of(100.0, 0.8)));

    @TempDir
    Path folder;

    @Test
    void everyChartIsDrawnWithItsUnitsAndNamesStayText() throws Exception {
        List<Row> rows = new ArrayList<>();
        for (String threads : List.of("1", "2")) {
            for (String heap : List.of("1.5", "3")) {
                List<Choice> task = List.of(
                        new Choice("threads", threads, true, false), new Choice("heapFactor", heap, true, false));
                for (String size : List.of("4k", "1m")) {
                    List<Choice> choices = new ArrayList<>(task);
                    choices.add(new Choice("tlab.size", size, false, true));
                    boolean fails = heap.equals("1.5") && size.equals("1m");
                    rows.add(row(threads + heap, ODD, size, choices, fails ? "oom" : "ok", true));
                }
                rows.add(row(threads + heap, "peer", "", task, "ok", false));
            }
        }

        Seen seen = open(rows);

        Map<String, List<Chart>> charts = seen.charts();
        assertThat(charts.keySet())
                .containsExactly(
                        "ranking",
                        "threads",
                        "heap-size",
                        "parameters",
                        "pauses",
                        "latency",
                        "utilisation",
                        "footprint",
                        "heap-map",
                        "table",
                        "setup");
        Chart ranking = charts.get("ranking").getFirst();
        assertThat(ranking.text()).contains(ODD + " 4k", "2.00 (1.50 to 2.50)", "≈ 2.00 (1.50 to 2.50)", "× oom");
        assertThat(ranking.tooltip()).contains(ODD);
        Chart threads = charts.get("threads").getFirst();
        assertThat(threads.text())
                .contains(
                        "threads",
                        "throughput (iterations/s)",
                        "× oom",
                        "Higher is better. Not finished: " + ODD + " 1m");
        assertThat(threads.csv()).contains("\"peer\",\"2\",250,200,500,\"ok\"");
        assertThat(threads.tooltip()).contains(ODD, "250 (200 to 500)");
        assertThat(charts.get("heap-size").getFirst().text())
                .contains("heap size (× minimum heap)", "time per iteration (ms)");
        assertThat(charts.get("parameters")).hasSize(4);
        assertThat(charts.get("parameters").getFirst().text()).contains("tlab.size", "4k", "1m", ODD, "peer");
        assertThat(charts.get("pauses").getFirst().text()).contains("99%", "max", "1 ms");
        assertThat(charts.get("latency").getFirst().text()).contains("99.9%", "1 µs");
        assertThat(charts.get("utilisation").getFirst().text()).contains("minimum mutator utilisation (%)");
        assertThat(charts.get("footprint").getFirst().text()).contains("footprint (KiB)", "time (KiB allocated)");
        assertThat(charts.get("heap-map").getFirst().text()).contains("address (KiB)");
        assertThat(seen.moments())
                .containsExactly(
                        "At 0 B allocated: 1 KiB live, footprint 4 KiB, 0 pauses so far",
                        "At 2 KiB allocated: 512 B live, footprint 8 KiB, 1 pause so far");

        assertThat(seen.injected()).isZero();
        assertThat(seen.page()).contains(MARKUP, MARKUP + "11.5");
        assertThat(seen.rows()).contains(ODD + " 1m× oom. " + MARKUP);
        assertThat(seen.csv()).contains(",\"'=<b>é&\"\"{a|b} 4k\",").doesNotContain("\"=");
    }

    @Test
    void aLargeReportShowsAPartAndOnlyChartsThatHaveData() throws Exception {
        List<Row> rows = IntStream.range(0, 2000)
                .mapToObj(i -> row("t" + i / 10, "s" + i % 10, "", List.of(), i < 10 ? "timeout" : "ok", false))
                .toList();

        Seen seen = open(rows);

        assertThat(seen.charts().keySet()).containsExactly("ranking", "table", "setup");
        assertThat(seen.charts().get("ranking")).hasSize(6);
        assertThat(seen.rankings()).isEqualTo(12);
        assertThat(seen.firstRows()).isEqualTo(220);
        assertThat(seen.rows()).hasSize(440);
        assertThat(seen.csv()).hasLineCount(2001);
    }

    private Seen open(List<Row> rows) throws Exception {
        Map<String, List<Figure>> columns =
                Map.of("collector", List.of(new Figure("nanosPerOp", Figure.Unit.NANOS, "time/op")));
        Path file = folder.resolve(HtmlReport.FILE_NAME);
        HtmlReport.write(
                new Report(List.of(MARKUP), List.of(), List.of(), rows, columns, Map.of("command", MARKUP)), file);
        return Browser.open(file);
    }

    private static Row row(String task, String name, String size, List<Choice> choices, String status, boolean full) {
        boolean ok = status.equals("ok");
        return new Row(
                "collector",
                MARKUP,
                MARKUP + task,
                (name + " " + size).strip(),
                name,
                choices,
                status,
                MARKUP,
                "",
                false,
                "best peer",
                ok ? List.of(2.0, 1.5, 2.5) : null,
                !full,
                ok ? Map.of("nanosPerOp", List.of(4e6, 2e6, 5e6)) : Map.of(),
                ok && full ? CURVES : Map.of(),
                ok && full ? MAP : null);
    }
}
