package dev.heaplab.cli.results;

import java.util.List;

/**
 * A ratio of two means, or a geometric mean of such ratios. Its logarithm is a sum of independent terms, whose variances
 * come from the delta method and whose degrees of freedom from the Welch-Satterthwaite equation.
 *
 * @param variance of the logarithm; NaN if some mean has a single fork
 * @param squaresPerFreedom the denominator of that equation
 */
public record Ratio(double log, double variance, double squaresPerFreedom) {
    /** Of a sample to itself. */
    static final Ratio ONE = new Ratio(0, 0, 0);

    static Ratio of(Estimate above, Estimate below) {
        double first = above.variance() / (above.mean() * above.mean());
        double second = below.variance() / (below.mean() * below.mean());
        return new Ratio(
                Math.log(above.mean() / below.mean()),
                first + second,
                first * first / (above.forks() - 1) + second * second / (below.forks() - 1));
    }

    static Ratio geometricMean(List<Ratio> ratios) {
        double count = ratios.size();
        return new Ratio(
                ratios.stream().mapToDouble(Ratio::log).sum() / count,
                ratios.stream().mapToDouble(Ratio::variance).sum() / Math.pow(count, 2),
                ratios.stream().mapToDouble(Ratio::squaresPerFreedom).sum() / Math.pow(count, 4));
    }

    public double value() {
        return Math.exp(log);
    }

    public boolean hasInterval() {
        return !Double.isNaN(variance) && !equals(ONE);
    }

    /** Whether its interval holds 1. */
    public boolean isInNoise() {
        return hasInterval() && Math.abs(log) <= margin();
    }

    /** Whether its interval holds 1, and also half or twice the ratio. */
    boolean isVague() {
        return isInNoise() && margin() > Math.log(2);
    }

    /** The ratio and then, if it has one, the ends of its 95% confidence interval. */
    public List<Double> numbers() {
        if (!hasInterval()) {
            return List.of(value());
        }
        double margin = margin();
        return List.of(value(), Math.exp(log - margin), Math.exp(log + margin));
    }

    private double margin() {
        return variance == 0 ? 0 : Math.sqrt(variance) * Estimate.reach(variance * variance / squaresPerFreedom);
    }
}
