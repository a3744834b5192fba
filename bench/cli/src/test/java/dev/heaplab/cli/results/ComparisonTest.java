package dev.heaplab.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Matrix;
import dev.heaplab.bench.engine.Measurement;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.bench.engine.Request;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    @Test
    void ratiosAreToTheBestPeerAndMeansUseOnlyWhatAllFinished() {
        String table = print(List.of(
                timed("gcbench", "serial", 90, 1),
                timed("gcbench", "serial", 110, 1),
                timed("gcbench", "hotspot-serial", 800, 1),
                timed("gcbench", "hotspot-g1", 900, 1),
                timed("splay", "serial", 100, 1),
                timed("splay", "hotspot-serial", 400, 1),
                timed("splay", "hotspot-g1", 200, 1),
                timed("fragment", "serial", 1, 1),
                timed("fragment", "hotspot-serial", 1000, 1),
                new Result(cell("fragment", "hotspot-g1"), Outcome.of(new OutOfMemoryError()))));

        assertThat(table)
                .contains("serial 100 ns +-14.1% 8.00x", "hotspot-g1 oom")
                .contains("2 of 3 that all finished, 1 thread speed vs best peer less pause time serial 4.00x");
    }

    @Test
    void subjectsThatComputeDifferentResultsAreReported() {
        Result reference = timed("gcbench", "serial", 1, 7);

        assertThat(new Comparison(List.of(reference, timed("gcbench", "cms", 1, 7))).disagreements())
                .isEmpty();
        assertThat(new Comparison(List.of(reference, timed("gcbench", "cms", 1, 8))).disagreements())
                .hasSize(1);
    }

    @Test
    void moreThreadsThanCoresAreMarked() {
        String threads = Integer.toString(Runtime.getRuntime().availableProcessors() + 1);
        Cell cell = Matrix.single(
                new Request(List.of("gcbench"), Map.of(Axis.THREADS, List.of(threads)), Map.of(), Map.of()));

        assertThat(print(List.of(
                        new Result(cell, timed("gcbench", "serial", 1, 1).outcome()))))
                .contains("parnew *", "* More threads than");
    }

    private static Cell cell(String workload, String collector) {
        return Matrix.single(
                new Request(List.of(workload), Map.of(Axis.COLLECTOR, List.of(collector)), Map.of(), Map.of()));
    }

    private static Result timed(String workload, String collector, double nanos, long checksum) {
        Figures figures = new Figures();
        figures.put(Measurement.NANOS_PER_OP, nanos);
        figures.put(new Figure("checksum", Figure.Unit.CHECKSUM), checksum);
        return new Result(cell(workload, collector), new Outcome(Outcome.Status.OK, "", "", figures));
    }

    private static String print(List<Result> results) {
        StringWriter text = new StringWriter();
        new Comparison(results).print(new PrintWriter(text));
        return text.toString().replaceAll("\\s+", " ");
    }
}
