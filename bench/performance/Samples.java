import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Measurement;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.results.Estimate;
import dev.heaplab.cli.results.Sample;
import dev.heaplab.cli.results.Task;
import dev.heaplab.cli.text.Quantities;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.statistics.descriptive.GeometricMean;

/** Reads figures from samples, and words them. */
final class Samples {
    static final Figure TIME = Measurement.NANOS_PER_OP;

    private Samples() {}

    /** All but the yardsticks. */
    static List<Sample> of(Comparison comparison) {
        return comparison.tasks().stream()
                .flatMap(task -> task.samples().stream())
                .filter(sample -> !sample.isYardstick())
                .toList();
    }

    static boolean isPeer(Sample sample) {
        return sample.entry().role().equals("peer");
    }

    static Optional<Sample> fastestPeer(Task task) {
        return task.samples().stream()
                .filter(sample -> isPeer(sample) && sample.isFinished())
                .min(Comparator.comparingDouble(sample -> mean(sample, TIME)));
    }

    /** NaN if the sample did not finish. */
    static double mean(Sample sample, Figure figure) {
        return sample.estimate(figure).map(Estimate::mean).orElse(Double.NaN);
    }

    /** The figure with its unit, or why there is none. */
    static String text(Sample sample, Figure figure) {
        return sample.isFinished() ? Quantities.format(mean(sample, figure), figure.unit()) : sample.status();
    }

    /** With the mark of an unfinished warm-up. */
    static String time(Sample sample) {
        return text(sample, TIME) + unsettled(sample);
    }

    static String unsettled(Sample sample) {
        return sample.signs().contains("~") ? "†" : "";
    }

    /** The value of an axis or a parameter, in code type. */
    static String name(Sample sample, String column) {
        return "`" + sample.first(column) + "`";
    }

    static String number(double value) {
        return Quantities.format(value, Figure.Unit.NUMBER);
    }

    static String times(double ratio) {
        return Double.isFinite(ratio) ? String.format(Locale.ROOT, "%.2fx", ratio) : "";
    }

    /** Says how many ratios it is of, if some are missing. */
    static String geometricMean(Collection<Double> ratios) {
        double[] found = ratios.stream()
                .mapToDouble(ratio -> ratio)
                .filter(Double::isFinite)
                .toArray();
        return (found.length == 0 ? "none" : "")
                + times(GeometricMean.of(found).getAsDouble())
                + (found.length == ratios.size() ? "" : " (%d of %d)".formatted(found.length, ratios.size()));
    }
}
