package dev.heaplab.sizing;

import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.heap.HeapFixture;
import dev.heaplab.plugin.Settings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizingTest {
    private record Custom(SizingPolicy policy) implements SizingPolicyPlugin {
        @Override
        public SizingPolicy create(Settings settings) {
            return policy;
        }
    }

    @ParameterizedTest
    @CsvSource({"1000, 2000", "3000, 3000", "9000, 4000"})
    void freeRatioMovesTheCapacityOnlyAsFarAsItsBounds(long capacityBytes, long expectedBytes) {
        SizingPolicy policy = new FreeRatio()
                .create(Settings.defaults().with("sizing.min-free", 0.5).with("sizing.max-free", 0.75));
        assertThat(policy.capacityBytes(new SizingPolicy.Observation(capacityBytes, 1000, 0, 0)))
                .isEqualTo(expectedBytes);
    }

    @ParameterizedTest
    @CsvSource({"524288, 524288", "-1, 131072", "9223372036854775807, 1048576"})
    void aCustomPolicySeesTheLiveBytesAndIsKeptWithinBounds(long wantedBytes, long expectedBytes) {
        List<SizingPolicy.Observation> seen = new ArrayList<>();
        try (HeapFixture test = withPolicy(observation -> {
            seen.add(observation);
            return wantedBytes;
        })) {
            test.list(100);
            long liveBytes = test.collect();
            assertThat(seen).singleElement().satisfies(observation -> {
                assertThat(observation.liveBytes()).isEqualTo(liveBytes);
                assertThat(observation.capacityBytes()).isEqualTo(128 * KIB);
            });
            assertThat(test.heap.statistics().capacityBytes()).isEqualTo(expectedBytes);
        }
    }

    @Test
    void aPolicySeesThePausesAndTheTimeSinceItWasLastAsked() {
        List<SizingPolicy.Observation> seen = new ArrayList<>();
        long startNanos = System.nanoTime();
        try (HeapFixture test = withPolicy(observation -> {
            seen.add(observation);
            return 0;
        })) {
            for (int count = 0; count < 3; count++) {
                test.collect();
            }

            assertThat(seen.getLast().pauseNanos()).isEqualTo(test.events.get(1).pauseNanos());
            assertThat(seen.stream()
                            .mapToLong(SizingPolicy.Observation::elapsedNanos)
                            .sum())
                    .isGreaterThan(test.events.getLast().startNanos())
                    .isLessThan(System.nanoTime() - startNanos);
        }
    }

    @Test
    void theHeapGrowsPastAStingyPolicyRatherThanFail() {
        try (HeapFixture test = withPolicy(_ -> 0)) {
            test.list(30_000);
            assertThat(test.heap.statistics().capacityBytes()).isBetween(900 * KIB, MIB);
        }
    }

    @Test
    void residentMemoryFallsWhenTheHeapShrinks() {
        try (HeapFixture test = new HeapFixture(
                HeapFixture.config().minBytes(MIB).maxBytes(64 * MIB).verify(false))) {
            long frame = test.list(1_000_000);
            test.collect();
            assertThat(test.heap.model().memory().residentBytes()).isGreaterThan(16_000_000);
            test.heap.popFrame(test.mutator, frame);
            test.collect();
            assertThat(test.heap.statistics().capacityBytes()).isEqualTo(MIB);
            assertThat(test.heap.model().memory().residentBytes()).isLessThanOrEqualTo(3 * MIB);
        }
    }

    private static HeapFixture withPolicy(SizingPolicy policy) {
        var config = HeapFixture.config().minBytes(128 * KIB);
        return new HeapFixture(
                config.settings(config.settings().with(new Custom(policy))).set("sizing.policy", "custom"));
    }
}
