package dev.heaplab.cli.results;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
    private static final double VAGUE_SHARE = 0.5;
    private static final Map<Integer, Double> REACHES = new ConcurrentHashMap<>();

    static Estimate of(double... values) {
        double variance = values.length < 2 ? Double.NaN : Variance.of(values).getAsDouble() / values.length;
        return new Estimate(Mean.of(values).getAsDouble(), variance, values.length);
    }

    /** How many standard errors a 95% confidence interval reaches to each side, by Student's t. */
    static double reach(double degreesOfFreedom) {
        return TDistribution.of(degreesOfFreedom).inverseSurvivalProbability((1 - CONFIDENCE) / 2);
    }

    public boolean hasInterval() {
        return forks > 1;
    }

    double margin() {
        return hasInterval() ? Math.sqrt(variance) * REACHES.computeIfAbsent(forks - 1, Estimate::reach) : 0;
    }

    /** Whether its interval is too wide to say anything of its size. */
    boolean isVague() {
        return margin() > VAGUE_SHARE * Math.abs(mean);
    }

    /** The mean and then, if it has one, the ends of its interval, which does not pass zero: no cost can. */
    public List<Double> numbers() {
        double margin = margin();
        return hasInterval()
                ? List.of(mean, mean < 0 ? mean - margin : Math.max(0, mean - margin), mean + margin)
                : List.of(mean);
    }
}
