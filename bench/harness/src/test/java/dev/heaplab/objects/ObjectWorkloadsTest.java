package dev.heaplab.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Trial;
import dev.heaplab.bench.Workload;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.Trait;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.objects.program.Program;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ObjectWorkloadsTest {
    private static final List<CollectorPlugin> COLLECTORS = Plugins.installed().all(CollectorPlugin.class);
    private static final List<LayoutPlugin> LAYOUTS = Plugins.installed().all(LayoutPlugin.class);

    static Stream<Configuration> small() {
        return Stream.of(
                small("allocate-only", Map.of("objects", "3000")),
                small("binary-trees", Map.of("depth", "6")),
                small("fragment", Map.of("phase-bytes", "16k", "phases", "6", "rounds", "2")),
                small("full-gc", Map.of("nodes", "700", "shape", "shuffled")),
                small("full-gc", Map.of("nodes", "700", "shape", "mixed")),
                small("gcbench", Map.of("depth", "6")),
                small("lru-cache", Map.of("live", "128k", "requests", "1500", "rate", "0")),
                small("splay", Map.of("nodes", "200", "steps", "400", "payload-depth", "1")));
    }

    static Stream<Configuration> smallPrograms() {
        Map<String, String> few = Map.of("documents", "3", "edits", "6");
        return Stream.of(
                small("full-gc", Map.of("nodes", "700", "shape", "mixed")),
                small("splay", Map.of("nodes", "200", "steps", "400")).with(Axis.THREADS, 3),
                small("minimal-json", few).with(Axis.THREADS, 2),
                small("commonmark", few),
                small("pcollections", few));
    }

    @ParameterizedTest
    @MethodSource("smallPrograms")
    void aGuestGivesTheChecksumOfOneThreadOnHotSpot(Configuration small) {
        Map<String, Object> figures = run(small.with(Axis.FORM, "java").with(Axis.GC_EVERY, 1009), 2);

        assertThat(figures).containsEntry("checksum", plainChecksum(small.without(Axis.THREADS)));
        assertThat(((Number) figures.get("collections")).doubleValue()).isPositive();
    }

    @Test
    void everyKindOfSizeReachesAGuest() {
        Echo echo = new Echo();
        try (ObjectTrial trial =
                (ObjectTrial) echo.open(echo.plan(small("echo", Map.of())).configuration())) {
            iterate(trial);
            assertThat(trial.checksum()).isEqualTo(Echo.SIZE.toString().chars().sum());
        }
    }

    @Test
    void aGuestsRequestsAreTimed() {
        Map<String, Object> figures =
                run(small("lru-cache", Map.of("live", "64k", "requests", "100")).with(Axis.FORM, "java"), 1);

        assertThat((long) figures.get("requestP50Nanos")).isPositive();
    }

    /** The other axes turn with the collector, and collections come at odd moments, which finds a missing root. */
    @ParameterizedTest
    @MethodSource("small")
    void everyCollectorGivesThePlainFormsChecksum(Configuration small) {
        long expected = plainChecksum(small);
        int turn = small.workload().length();
        for (CollectorPlugin collector : COLLECTORS) {
            if (small.workload().equals("full-gc") && collector.traits().contains(Trait.NEVER_COLLECTS)) {
                continue;
            }
            turn++;
            Configuration chosen = small.with(Axis.COLLECTOR, collector.name())
                    .with(Axis.LAYOUT, LAYOUTS.get(turn % LAYOUTS.size()).name())
                    .with(Axis.ACCESS, turn % 4 == 0 ? "handle" : "direct")
                    .with(Axis.THREADS, 1 + turn % 3)
                    .with(Axis.GC_EVERY, 401)
                    .with(Axis.VERIFY, true);
            assertThat(checksum(chosen, 2)).as("%s", chosen).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource({"small", "smallPrograms"})
    void theSeedChangesTheResult(Configuration small) {
        assertThat(plainChecksum(small.with(Axis.SEED, 2))).isNotEqualTo(plainChecksum(small));
    }

    @Test
    void fullGcTimesOneCollectionOfLiveNodesAmongAsManyDead() {
        Map<String, Object> figures =
                run(small("full-gc", Map.of("nodes", "1000")).with(Axis.COLLECTOR, "mark-compact"), 2);

        assertThat(figures).containsEntry("collections", 1L).containsEntry("liveBytes", 24_000L);
    }

    @Test
    void thePathsCostsAreCounted() {
        Configuration objects =
                small("allocate-only", Map.of("objects", "1000")).with(Axis.COLLECTOR, "semispace");

        assertThat((double) run(objects.with(Axis.PATH, "cas"), 2).get("atomicsPerOp"))
                .isBetween(1000.0, 1100.0);
        assertThat((double) run(objects.with(Axis.PATH, "tlab"), 2).get("atomicsPerOp"))
                .isLessThan(100);
    }

    @Test
    void theCacheHoldsAboutTheBytesAskedFor() {
        Map<String, Object> figures = run(small("lru-cache", Map.of("live", "2m", "requests", "100")), 1);

        assertThat((long) figures.get("liveBytes")).isBetween(1900 * Sizes.KIB, 2200 * Sizes.KIB);
        assertThat(figures).containsKey("requestP99Nanos");
    }

    /** Its result is the sum of its size's characters. */
    static final class Echo extends ObjectWorkload<Echo.Size> {
        static final Size SIZE = new Size(true, (byte) -2, (short) 300, 'x', 5L, 0.5f, Side.COLLECTOR, "text", null);

        record Size(boolean z, byte b, short s, char c, long j, float f, Side side, String text, String none) {}

        Echo() {
            super("echo", "", (size, _) -> new Program() {
                @Override
                public long run() {
                    return size.toString().chars().sum();
                }
            });
        }

        @Override
        protected Size size(Settings settings, int threads) {
            return SIZE;
        }

        @Override
        protected long ampleHeapBytes(Size size) {
            return Sizes.MIB;
        }
    }

    private static Configuration small(String workload, Map<String, String> parameters) {
        return Configuration.of(Side.COLLECTOR, workload)
                .withParameters(parameters)
                .with(Axis.HEAP, 8 * Sizes.MIB);
    }

    private static ObjectWorkload<?> workload(Configuration configuration) {
        return (ObjectWorkload<?>) Plugins.installed().all(Workload.class).stream()
                .filter(workload -> workload.side() == Side.COLLECTOR)
                .filter(workload -> workload.name().equals(configuration.workload()))
                .findFirst()
                .orElseThrow();
    }

    private static long plainChecksum(Configuration small) {
        return checksum(small.with(Axis.COLLECTOR, "hotspot-serial"), 1);
    }

    /** Asks for no report, which collects the Java heap eight times. */
    private static long checksum(Configuration requested, int iterations) {
        try (ObjectTrial trial = (ObjectTrial) open(requested)) {
            for (int iteration = 0; iteration < iterations; iteration++) {
                iterate(trial);
            }
            return trial.checksum();
        }
    }

    private static Map<String, Object> run(Configuration requested, int iterations) {
        Figures figures = new Figures();
        try (Trial trial = open(requested)) {
            trial.startMeasuring();
            for (int iteration = 0; iteration < iterations; iteration++) {
                iterate(trial);
            }
            trial.report(figures);
        }
        return figures.values();
    }

    private static Trial open(Configuration requested) {
        return workload(requested).open(workload(requested).plan(requested).configuration());
    }

    private static void iterate(Trial trial) {
        trial.prepare();
        trial.iterate();
        trial.finish();
    }
}
