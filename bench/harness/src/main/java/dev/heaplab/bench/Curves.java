package dev.heaplab.bench;

import dev.heaplab.bench.Figure.Unit;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.HdrHistogram.Histogram;

/** The figures that are curves. */
public final class Curves {
    /** From a percentile to a stop's milliseconds. */
    public static final Figure PAUSES = new Figure("pauseCurve", Unit.CURVE);
    /** From a percentile to the nanoseconds of a request or of a call to an allocator. */
    public static final Figure LATENCY = new Figure("latencyCurve", Unit.CURVE);
    /** From a window's milliseconds to the minimum mutator utilisation. */
    public static final Figure UTILISATION = new Figure("mmuCurve", Unit.CURVE);

    private Curves() {}

    /** Leaves out each percentile that too few values lie above, other than the greatest value itself. */
    @SuppressWarnings("exports") // HdrHistogram is an automatic module.
    public static List<List<Double>> percentiles(Histogram values, DoubleUnaryOperator toUnit) {
        return DoubleStream.of(0, 25, 50, 75, 90, 95, 99, 99.9, 99.99, 99.999, 100)
                .filter(percentile -> percentile == 100 || values.getTotalCount() * (100 - percentile) > 99.9)
                .mapToObj(percentile ->
                        List.of(percentile, toUnit.applyAsDouble((double) values.getValueAtPercentile(percentile))))
                .toList();
    }
}
