package dev.heaplab.blocks.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Trial;
import dev.heaplab.blocks.AllocatorPeer;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugins;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkloadsTest {
    static Stream<Trials> workloads() {
        return Arrays.stream(Trials.all())
                .flatMap(trials -> Stream.of(trials.with(Axis.THREADS, 1), trials.with(Axis.THREADS, 3)));
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void opsAreTheCallsMadeAndNothingIsLeftBehind(Trials trials) {
        var spy = new Spy();
        try (Trial trial = trials.open(spy)) {
            for (int round = 0; round < 2; round++) {
                trial.prepare();
                spy.calls.set(0);
                assertThat(trial.iterate()).isPositive().isEqualTo(spy.calls.get());
                trial.finish();
                assertThat(spy.live).isEmpty();
                assertThat(spy.attached).hasValue(trials.planned().threads());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void everySubjectDoesTheSameWork(Trials trials) {
        Object ops = trials.with(Axis.VERIFY, true).run().get("ops");
        assertThat(trials.with(Axis.ALLOCATOR, "bump").with(Axis.PATH, "tlab").run())
                .containsEntry("ops", ops);
        for (AllocatorPeer peer : Plugins.installed().all(AllocatorPeer.class)) {
            if (peer.missing().isEmpty()) {
                assertThat(trials.with(Axis.ALLOCATOR, peer.name()).run())
                        .as(peer.name())
                        .containsEntry("ops", ops);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void planningTwiceChangesNothing(Trials trials) {
        for (String allocator : new String[] {"Sharded", "TLSF", "glibc"}) {
            Configuration planned = trials.with(Axis.ALLOCATOR, allocator).planned();
            assertThat(trials.workload().plan(planned).configuration()).isEqualTo(planned);
            assertThat(planned.has(Axis.PATH)).isEqualTo(allocator.equals("TLSF"));
            assertThat(planned.has(Axis.HEAP)).isEqualTo(!allocator.equals("glibc"));
        }
    }

    @Test
    void theSeedDecidesTheRequests() {
        for (Trials trials : Arrays.copyOfRange(Trials.all(), 1, 3)) {
            assertThat(requests(trials, 5)).isEqualTo(requests(trials, 5)).isNotEqualTo(requests(trials, 6));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1000", "0.25, 250", "0, 0"})
    void consumersFreeTheirShare(double share, long remoteFrees) {
        var spy = new Spy();
        Trials trials = Trials.of(new ProducerConsumer(), "batch=100", "rounds=10", "remote=" + share)
                .set("producers=3", "consumers=2");
        try (Trial trial = trials.open(spy)) {
            trial.prepare();
            trial.iterate();
        }
        assertThat(trials.planned().threads()).isEqualTo(5);
        assertThat(spy.remoteFrees).hasValue(remoteFrees);
    }

    @Test
    void allocateOnlyStopsAtAFullHeap() {
        Trials trials = Trials.of(new AllocateOnly(), "size=1k").with(Axis.HEAP, 1 << 20);
        assertThat((long) trials.with(Axis.ALLOCATOR, "tlsf").run().get("ops")).isBetween(900L, 1024L);
        assertThatThrownBy(trials.set("size=2m")::run).isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void halfOfAllInverseSquareSizesAreBelowTwiceTheSmallest() {
        var random = new SplittableRandom(1);
        var range = new SizeRange(4, 32_768);
        int[] sizes = IntStream.range(0, 100_000)
                .map(_ -> range.inverseSquare(random))
                .sorted()
                .toArray();
        assertThat(sizes[0]).isEqualTo(4);
        assertThat(sizes[49_000]).isEqualTo(7);
        assertThat(sizes[51_000]).isEqualTo(8);
        assertThat(sizes[sizes.length - 1]).isBetween(8192, 32_768);
    }

    @Test
    void badChoicesAreRefusedWithTheirCause() {
        Trials larson = Trials.of(new Larson());
        assertRefused(larson.with(Axis.ALLOCATOR, "mimaloc"), "mimalloc");
        assertRefused(larson.with(Axis.THREADS, 5000), "1 to 1024 threads");
        assertRefused(larson.set("min-size=2k"), "above max-size");
        assertRefused(larson.set("slots=60000000").with(Axis.THREADS, 2), "100 million");
    }

    private static void assertRefused(Trials trials, String cause) {
        assertThatThrownBy(trials::run)
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining(cause);
    }

    private static long requests(Trials trials, long seed) {
        var spy = new Spy();
        try (Trial trial = trials.with(Axis.SEED, seed).with(Axis.THREADS, 2).open(spy)) {
            Trials.round(trial);
        }
        return spy.sizeHash.get();
    }
}
