package dev.heaplab.cli.results;

import java.util.List;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A mean over forks.
 *
 * @param variance of the mean itself; NaN with a single fork
 */
public record Estimate(double mean, double variance, int forks) {
    private static final double CONFIDENCE = 0.95;

    static Estimate of(double... values) {
        double variance = values.length < 2 ? Double.NaN : Variance.of(values).getAsDouble() / values.length;
        return new Estimate(Mean.of(values).getAsDouble(), variance, values.length);
    }

    /** Half the width of a 95% confidence interval, by Student's t. */
    static double margin(double variance, double degreesOfFreedom) {
        return variance == 0
                ? 0
                : Math.sqrt(variance)
                        * TDistribution.of(degreesOfFreedom).inverseSurvivalProbability((1 - CONFIDENCE) / 2);
    }

    public boolean hasInterval() {
        return forks > 1;
    }

    double margin() {
        return hasInterval() ? margin(variance, forks - 1) : 0;
    }

    /** The mean and then, if it has one, the ends of its interval. */
    public List<Double> numbers() {
        double margin = margin();
        return hasInterval() ? List.of(mean, mean - margin, mean + margin) : List.of(mean);
    }
}
