package dev.heaplab.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Matrix;
import dev.heaplab.bench.engine.Request;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private final List<Cell> cells = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    @Test
    void ratiosAreToTheBestPeerAndMeansUseOnlyWhatAllFinished() {
        add(cell("gcbench", "serial"), "", 99, 100, 101);
        add(cell("gcbench", "hotspot-serial"), "", 800, 800, 800);
        add(cell("gcbench", "hotspot-g1"), "", 700, 850, 1000);
        add(cell("splay", "serial"), "", 100, 100, 100);
        add(cell("splay", "hotspot-serial"), "", 400, 400, 400);
        add(cell("splay", "hotspot-g1"), "", 200, 200, 200);
        add(cell("fragment", "serial"), "", 1, 1, 1);
        add(cell("fragment", "hotspot-serial"), "", 1000, 1000, 1000);
        add(cell("fragment", "hotspot-g1"), "status=oom", 0, 0, 0);

        assertThat(print(""))
                .contains("serial 100 ns +-2.5% 8.00x [7.80, 8.20] faster", "hotspot-g1 oom")
                .contains("hotspot-g1 850 ns +-43.8% 0.94x [0.61, 1.46] no different")
                .contains(
                        "2 of 3 that all finished, 1 thread speed vs best peer less pause time serial 4.00x [3.95, 4.05]");
    }

    @Test
    void eachSubjectMeetsTheBaselineThatIsMostLikeIt() {
        add(cell("gcbench", "serial", Axis.PATH, "lock"), "", 600);
        add(cell("gcbench", "serial", Axis.PATH, "tlab"), "", 100);
        add(cell("gcbench", "semispace", Axis.PATH, "lock"), "", 300);
        add(cell("gcbench", "semispace", Axis.PATH, "tlab"), "", 200);

        assertThat(print("path=lock")).contains("serial path=tlab 100 ns 6.00x", "semispace path=tlab 200 ns 1.50x");
        assertThat(print("serial")).contains("semispace path=lock 300 ns 2.00x", "semispace path=tlab 200 ns 0.50x");
        assertThat(print("serial,tlab"))
                .contains("semispace path=lock 300 ns 0.33x", "A single fork gives no interval");
    }

    @Test
    void overheadIsOverTheLeastTimeOutsidePausesInAnyHeapOnTheSameMachine() {
        add(cell("gcbench", "serial", Axis.HEAP, "33554432"), "millis=30 gcMillis=15", 30);
        add(cell("gcbench", "serial", Axis.HEAP, "67108864"), "millis=12 gcMillis=2", 12);
        add(cell("gcbench", "serial", Axis.HEAP, "134217728"), "millis=5 gcMillis=1 host=other", 5);
        add(cell("full-gc", "serial"), "millis=100 gcMillis=99.9", 100);

        assertThat(print(""))
                .contains("30 ns 1.00x 3.00x", "12 ns 1.00x 1.20x", "5 ns 1.00x 1.25x", "100 ns 1.00x 99.9 ms");
    }

    @Test
    void subjectsThatComputeDifferentResultsAreReported() {
        add(cell("gcbench", "serial"), "checksum=7", 1);
        add(cell("gcbench", "cms"), "checksum=7", 1);
        assertThat(comparison("").disagreements()).isEmpty();

        add(cell("gcbench", "immix"), "checksum=8", 1);
        assertThat(comparison("").disagreements()).hasSize(1);
    }

    @Test
    void doubtfulRowsAreMarked() {
        add(cell("gcbench", "parnew"), "oversubscribed=true", 1);
        add(cell("gcbench", "serial"), "jitShare=0.3", 1);
        add(cell("gcbench", "cms"), "drift=0.2", 1);
        add(cell("gcbench", "immix"), "millis=10 hostPauseMillis=1 host=one", 1);
        add(cell("gcbench", "semispace"), "millis=10 hostPauseMillis=0.01 drift=0.05 jitShare=0.1 host=other", 1);

        assertThat(print(""))
                .contains("parnew * 1 ns", "serial ~ 1 ns", "cms ~ 1 ns", "immix ! 1 ns", "semispace 1 ns")
                .contains("* More threads", "~ The warm-up", "! The host JVM", "the rows differ in host");
    }

    private static Cell cell(String workload, String collector) {
        return cell(workload, collector, Axis.SEED, "1");
    }

    private static Cell cell(String workload, String collector, Axis axis, String value) {
        return Matrix.single(new Request(
                List.of(workload),
                Map.of(Axis.COLLECTOR, List.of(collector), axis, List.of(value)),
                Map.of(),
                Map.of()));
    }

    /** A fork for each time, all with the {@code column=value} words of {@code more}. */
    private void add(Cell cell, String more, double... nanos) {
        cells.add(cell);
        for (int fork = 0; fork < nanos.length; fork++) {
            Map<String, String> row = new HashMap<>();
            String words = "status=ok entry=" + cells.size() + " fork=" + (fork + 1) + " nanosPerOp=" + nanos[fork]
                    + " " + more;
            for (String word : words.strip().split(" ", -1)) {
                row.put(word.split("=", 2)[0], word.split("=", 2)[1]);
            }
            rows.add(new Row(row));
        }
    }

    private Comparison comparison(String baseline) {
        Experiment experiment = Experiment.of("x", "", rows.size() / cells.size(), 1, "", List.of(), cells);
        return new Comparison(experiment, rows, new Baseline(baseline));
    }

    private String print(String baseline) {
        StringWriter text = new StringWriter();
        ComparisonTable.print(comparison(baseline), new PrintWriter(text));
        return text.toString().replaceAll("\\s+", " ");
    }
}
