package dev.heaplab.cli.results;

import static dev.heaplab.cli.results.Columns.MESSAGE;
import static dev.heaplab.cli.results.Columns.OVERSUBSCRIBED;
import static dev.heaplab.cli.results.Columns.STATUS;
import static dev.heaplab.cli.results.Columns.WORKLOAD;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Measurement;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.cli.text.Quantities;
import dev.heaplab.cli.text.TextTable;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One measurement of one cell. */
public record Result(Cell cell, Outcome outcome) {
    /** The configuration and its figures, under the names of the CSV's columns. */
    public Map<String, Object> values() {
        Configuration configuration = cell.configuration();
        Map<String, Object> values = new LinkedHashMap<>();
        values.put(WORKLOAD, configuration.workload());
        configuration.choices().forEach((axis, value) -> {
            if (!axis.isOutput()) {
                values.put(axis.key(), typed(axis, value));
            }
        });
        configuration.parameters().forEach((name, value) -> values.put(Columns.ofParameter(name, cell), value));
        values.put(STATUS, outcome.status().toString());
        if (!outcome.isOk()) {
            values.put(MESSAGE, outcome.message());
        }
        values.put(OVERSUBSCRIBED, cell.isOversubscribed());
        values.putAll(outcome.figures().values());
        return values;
    }

    /** The values for people. */
    public TextTable describe() {
        Map<String, Object> values = values();
        values.keySet().removeAll(List.of(STATUS, Measurement.ITERATIONS.key()));
        figures(cell)
                .filter(figure -> figure.unit() == Figure.Unit.CURVE)
                .forEach(figure -> values.remove(figure.key()));
        values.remove(OVERSUBSCRIBED, false);
        Stream<Figure> sizes = Stream.of(Axis.HEAP, Axis.INITIAL_HEAP, Axis.STACK)
                .map(axis -> new Figure(axis.key(), Figure.Unit.BYTES));
        Stream.concat(figures(cell), sizes)
                .forEach(figure ->
                        values.computeIfPresent(figure.key(), (_, value) -> Quantities.format(value, figure.unit())));
        TextTable table = new TextTable(2);
        values.forEach((key, value) -> table.add(List.of(key, value.toString())));
        return table;
    }

    /** The time, or why there is none. */
    public String headline() {
        Object time = outcome.figures().values().get(Measurement.NANOS_PER_OP.key());
        return time == null ? outcome.status().toString() : Quantities.format(time, Figure.Unit.NANOS) + "/op";
    }

    static Stream<Figure> figures(Cell cell) {
        return Stream.concat(Measurement.FIGURES.stream(), cell.workload().figures().stream());
    }

    private static Object typed(Axis axis, String value) {
        return switch (axis) {
            case THREADS, GC_THREADS, HEAP, HEAP_FACTOR, INITIAL_HEAP, STACK, SEED, GC_EVERY -> new BigDecimal(value);
            case VERIFY, PRE_TOUCH, ESCAPE_ANALYSIS -> Boolean.valueOf(value);
            default -> value;
        };
    }
}
