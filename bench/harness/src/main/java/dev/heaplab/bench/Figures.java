package dev.heaplab.bench;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** The values of a trial's figures. A figure that does not apply is left out. */
public final class Figures implements Serializable {
    /** The value of a figure that applies but cannot be counted. */
    public static final String UNMEASURED = "unmeasured";

    private static final long serialVersionUID = 1;

    private final LinkedHashMap<String, Object> values = new LinkedHashMap<>();

    public void put(Figure figure, long value) {
        values.put(figure.key(), value);
    }

    /** A value that is not finite, such as a share of nothing, counts as unmeasured. */
    public void put(Figure figure, double value) {
        values.put(figure.key(), Double.isFinite(value) ? value : UNMEASURED);
    }

    public void put(Figure figure, String value) {
        values.put(figure.key(), value);
    }

    /** A small table, such as a row for each thread. It is nested in JSON, and is JSON text in a CSV cell. */
    public void put(Figure figure, List<Map<String, Long>> rows) {
        values.put(figure.key(), rows.stream().map(LinkedHashMap::new).toList());
    }

    /** Points of x and y, stored like a table. */
    public void putCurve(Figure figure, List<List<Double>> points) {
        values.put(figure.key(), List.copyOf(points));
    }

    public void unmeasured(Figure figure) {
        put(figure, UNMEASURED);
    }

    /** Empty unless the figure was measured and is a number. */
    public OptionalDouble number(Figure figure) {
        return values.get(figure.key()) instanceof Number number
                ? OptionalDouble.of(number.doubleValue())
                : OptionalDouble.empty();
    }

    /** Each a {@link Long}, a {@link Double}, a {@link String} or a table, by key. */
    public Map<String, Object> values() {
        return Collections.unmodifiableMap(values);
    }
}
