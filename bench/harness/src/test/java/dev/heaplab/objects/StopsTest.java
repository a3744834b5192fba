package dev.heaplab.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heaplab.bench.Figures;
import dev.heaplab.collector.Pause;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StopsTest {
    private static final long MILLI = 1_000_000;

    @Test
    void minimumUtilisationIsThatOfTheWorstOfAllWindows() {
        Random random = new Random(1);
        int total = 400;
        for (int round = 0; round < 100; round++) {
            Stops stops = new Stops();
            BitSet stopped = new BitSet();
            for (int start = random.nextInt(30); start < total; start += random.nextInt(round + 1)) {
                int length = Math.min(1 + random.nextInt(6), total - start);
                stops.add(start, length, false);
                stopped.set(start, start + length);
                start += length;
            }
            int window = 1 + random.nextInt(total);
            int worst = IntStream.rangeClosed(0, total - window)
                    .map(from -> stopped.get(from, from + window).cardinality())
                    .max()
                    .orElseThrow();

            assertThat(stops.minimumUtilisation(window, total)).isCloseTo(1 - (double) worst / window, within(1e-12));
        }
    }

    @Test
    void theTimeBetweenTimedPartsIsNoRestForTheMutator() {
        Pauses pauses = new Pauses();
        pauses.beginPart(1000 * MILLI);
        pauses.add(1050 * MILLI, 2 * MILLI, Pause.Scope.PARTIAL, false);
        pauses.endPart(1051 * MILLI);
        pauses.beginPart(5000 * MILLI);
        pauses.add(5005 * MILLI, 4 * MILLI, Pause.Scope.PARTIAL, false);
        pauses.endPart(5049 * MILLI);
        Figures figures = new Figures();

        pauses.report(2, figures);

        assertThat(figures.values())
                .containsEntry("mmu10ms", 0.4)
                .containsEntry("mmu100ms", 0.94)
                .containsEntry("pauseP99Millis", 4.0);
        assertThat(figures.number(ObjectFigures.PAUSE_P50).orElseThrow()).isCloseTo(2, within(0.002));
    }
}
