package dev.heaplab.cli.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatioTest {
    private final Random random = new Random(1);

    @Test
    void aMeansIntervalIsStudents() {
        assertThat(Estimate.of(9, 10, 11).margin()).isCloseTo(4.3027 / Math.sqrt(3), within(1e-4));
    }

    @Test
    void twoForksFarApartGiveNoNegativeTimeAndNoVerdict() {
        Estimate apart = Estimate.of(80, 120);

        assertThat(apart.numbers().get(1)).isZero();
        assertThat(apart.isVague()).isTrue();
        assertThat(Ratio.of(apart, Estimate.of(200, 201)).isVague()).isTrue();
        assertThat(Ratio.of(Estimate.of(100, 101), Estimate.of(100, 102)).isVague())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"3, 1", "10, 1", "5, 4"})
    void intervalsHoldTheTrueRatioNineteenTimesInTwenty(int forks, int tasks) {
        long held = IntStream.range(0, 2000)
                .mapToObj(_ -> Ratio.geometricMean(IntStream.range(0, tasks)
                                .mapToObj(_ -> Ratio.of(noisy(150, 0.02, forks), noisy(100, 0.05, forks)))
                                .toList())
                        .numbers())
                .filter(interval -> interval.get(1) <= 1.5 && 1.5 <= interval.get(2))
                .count();

        assertThat(held / 2000.0).isBetween(0.935, 0.97);
    }

    @Test
    void aSingleForkGivesNoIntervalAndNoVerdict() {
        Ratio ratio = Ratio.geometricMean(List.of(Ratio.of(Estimate.of(1), Estimate.of(0.9, 1.1)), Ratio.ONE));

        assertThat(ratio.numbers()).containsExactly(1.0);
        assertThat(ratio.isInNoise()).isFalse();
    }

    private Estimate noisy(double mean, double spread, int forks) {
        return Estimate.of(DoubleStream.generate(() -> random.nextGaussian(mean, mean * spread))
                .limit(forks)
                .toArray());
    }
}
