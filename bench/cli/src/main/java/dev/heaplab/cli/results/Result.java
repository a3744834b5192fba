package dev.heaplab.cli.results;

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
    static final String WORKLOAD = "workload";
    static final String STATUS = "status";
    static final String MESSAGE = "message";
    static final String OVERSUBSCRIBED = "oversubscribed";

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
        configuration.parameters().forEach((name, value) -> values.put(parameterKey(name, cell), value));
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

    /** One line of progress, which tells this cell from the others. */
    public String headline(List<Cell> all) {
        Labels labels = new Labels(all);
        Object time = outcome.figures().values().get(Measurement.NANOS_PER_OP.key());
        String end = time == null ? outcome.status().toString() : Quantities.format(time, Figure.Unit.NANOS) + "/op";
        return labels.task(cell) + ": " + labels.subject(cell) + ": " + end;
    }

    static Stream<Figure> figures(Cell cell) {
        return Stream.concat(Measurement.FIGURES.stream(), cell.workload().figures().stream());
    }

    /** A parameter's own name, unless another column has that. */
    static String parameterKey(String name, Cell cell) {
        boolean taken = Stream.concat(ResultsFile.fixedColumns(), figures(cell).map(Figure::key))
                .anyMatch(name::equalsIgnoreCase);
        return taken ? "set." + name : name;
    }

    private static Object typed(Axis axis, String value) {
        return switch (axis) {
            case THREADS, GC_THREADS, HEAP, HEAP_FACTOR, INITIAL_HEAP, STACK, SEED, GC_EVERY -> new BigDecimal(value);
            case VERIFY, PRE_TOUCH -> Boolean.valueOf(value);
            default -> value;
        };
    }
}
