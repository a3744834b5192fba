package dev.heaplab.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.bench.Figures;
import java.util.List;
import org.junit.jupiter.api.Test;

class HotSpotHostTest {
    @Test
    void onlyPausesInTheTimedPartsCountAndAdjacentOnesAreOneStop() {
        List<String> log = List.of(
                "[1000000ns] Using G1",
                "[90000000ns] GC(0) Pause Full (System.gc()) 9M->1M(64M) 50.000ms",
                "[110000000ns] GC(1) Pause Young (Allocation Failure) 17M->17M(61M) 2.250ms",
                "[114010000ns] GC(2) Pause Full (Allocation Failure) 17M->1M(61M) 4,000ms",
                "[150000000ns] GC(3) Concurrent Mark Cycle 30.000ms",
                "[250000000ns] GC(4) Pause Young (Normal) (G1 Evacuation Pause) 9M->1M(64M) 9.000ms",
                "[350000000ns ] GC(5) Pause Cleanup 9M->9M(64M) 0.050ms");
        Figures figures = new Figures();

        HotSpotHost.pausesWithin(new long[] {100_000_000, 200_000_000, 300_000_000, 400_000_000}, log)
                .report(2, figures);

        assertThat(figures.values())
                .containsEntry("collections", 1.5)
                .containsEntry("fullCollections", 0.5)
                .containsEntry("concurrentCycles", 0.5)
                .containsEntry("gcMillis", 3.15)
                .containsEntry("maxPauseMillis", 6.25);
    }
}
