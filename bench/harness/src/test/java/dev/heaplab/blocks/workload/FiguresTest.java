package dev.heaplab.blocks.workload;

import static dev.heaplab.bench.Figures.UNMEASURED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Trial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FiguresTest {
    private static final Trials THREADTEST = Trials.of(new Threadtest(), "blocks=10000", "rounds=2", "size=1001");

    @Test
    void aBuiltInHasEveryFigure() {
        Map<String, Object> figures = THREADTEST.with(Axis.ALLOCATOR, "buddy").inspect();
        assertThat(figures).containsEntry("peakLiveBytes", 10_010_000L).doesNotContainValue(UNMEASURED);
        assertThat(figures.keySet())
                .containsAll(THREADTEST.workload().figures().stream()
                        .map(Figure::key)
                        .toList());
        assertThat(number(figures, "peakFootprintBytes")).isBetween(10_240_000.0, 13e6);
        assertThat(number(figures, "utilisation")).isEqualTo(10_010_000 / number(figures, "peakFootprintBytes"));
        assertThat(number(figures, "internalFragmentation")).isBetween(0.01, 0.03);
        assertThat(number(figures, "externalFragmentation")).isBetween(0.0, 0.2);
        assertThat(number(figures, "atomicsPerOp")).isBetween(1.0, 1.1);
        assertThat(Stream.of("timerFloorNanos", "p50Nanos", "p99Nanos", "p999Nanos", "maxNanos")
                        .map(key -> number(figures, key)))
                .isSorted()
                .allMatch(nanos -> nanos > 0);
    }

    @Test
    void whatCannotBeCountedIsUnmeasured() {
        Map<String, Object> figures = THREADTEST.with(Axis.ALLOCATOR, "glibc").inspect();
        assertThat(figures).containsEntry("peakLiveBytes", 10_010_000L);
        for (String key : List.of("peakFootprintBytes", "utilisation", "atomicsPerOp", "lockWaitsPerOp", "perThread")) {
            assertThat(figures).containsEntry(key, UNMEASURED);
        }
    }

    @Test
    void aConcurrentAllocatorThatCountsNothingIsUnmeasured() {
        var figures = new Figures();
        try (Trial trial = THREADTEST.open(new Spy())) {
            trial.startMeasuring();
            Trials.round(trial);
            trial.report(figures);
        }
        assertThat(figures.values()).containsEntry("atomicsPerOp", UNMEASURED);
    }

    @Test
    void javaHeapMetadataCountsTowardsFootprint() {
        int ballastBytes = 3_000_000;
        var figures = new Figures();
        try (Trial trial = Trials.handOvers().open(new Spy(ballastBytes))) {
            Trials.round(trial);
            trial.inspect(figures);
        }
        assertThat(number(figures.values(), "javaMetadataBytes")).isBetween(0.9 * ballastBytes, 1.5 * ballastBytes);
        assertThat(number(figures.values(), "peakFootprintBytes"))
                .isGreaterThan(number(figures.values(), "javaMetadataBytes"));
    }

    @Test
    void aPipelinesPeakIsItsFullQueue() {
        Trials trials = Trials.of(new ProducerConsumer(), "batch=100", "queue=5", "rounds=20");
        assertThat(trials.with(Axis.THREADS, 4).inspect()).containsEntry("peakLiveBytes", 5 * 100 * 64L);
    }

    @Test
    void residentGrowthCoversWhatWasWritten() {
        Trials trials = Trials.of(new Large(), "blocks=1", "steps=1", "min-size=16m", "max-size=16m");
        assertThat(number(trials.run(), "residentGrowthBytes")).isGreaterThan(15e6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aReplayGivesTheTracesFigures(int threads) {
        Map<String, Object> figures =
                Trials.handOvers().with(Axis.THREADS, threads).inspect();
        assertThat(figures)
                .containsEntry("ops", 12L)
                .containsEntry("traceThreads", 3L)
                .containsEntry("liveBlocksAtEnd", 3L)
                .containsEntry("freesByAnotherThread", 3L)
                .containsEntry("tolerated", "frees of null: 1; requests for 0 bytes: 1");
        assertThat(number(figures, "peakLiveBytes")).isBetween(threads == 1 ? 5164.0 : 5000.0, 5164.0);
    }

    @Test
    void systemUiReplaysWithItsKnownFigures() {
        Path file = Path.of("../../../shared/traces/systemui.zip");
        assumeTrue(Files.exists(file));
        assertThat(Trials.trace(file).with(Axis.ALLOCATOR, "best-fit").inspect())
                .containsEntry("ops", 786_097L)
                .containsEntry("peakLiveBytes", 10_441_709L);
    }

    private static double number(Map<String, Object> figures, String key) {
        return ((Number) figures.get(key)).doubleValue();
    }
}
