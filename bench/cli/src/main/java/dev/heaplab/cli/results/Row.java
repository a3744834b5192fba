package dev.heaplab.cli.results;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.heaplab.bench.CsvFile;
import dev.heaplab.bench.Figures;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** One fork, as the cells of its row in {@code results.csv}. A cell in the wrong form throws IllegalArgumentException. */
public record Row(Map<String, String> cells) {
    public static final String OK = "ok";

    /** Of an entry, and of its fork. */
    public record Place(int entry, int fork) {}

    public String text(String column) {
        return CsvFile.text(cells.getOrDefault(column, ""));
    }

    public Place place() {
        return new Place(whole(Columns.ENTRY), whole(Columns.FORK));
    }

    public String status() {
        return text(Columns.STATUS);
    }

    /** Empty if the figure does not apply or is unmeasured. */
    public OptionalDouble number(String column) {
        String text = text(column);
        return text.isEmpty() || text.equals(Figures.UNMEASURED)
                ? OptionalDouble.empty()
                : OptionalDouble.of(new BigDecimal(text).doubleValue());
    }

    public int whole(String column) {
        double number = number(column).orElse(Double.NaN);
        if (number != (int) number) {
            throw new IllegalArgumentException("not a whole number");
        }
        return (int) number;
    }

    /** From x to y. */
    public Map<Double, Double> curve(String column) {
        Map<Double, Double> curve = new LinkedHashMap<>();
        try {
            for (Object point : text(column).isEmpty() ? List.of() : JSON.std.listFrom(text(column))) {
                if (!(point instanceof List<?> pair
                        && pair.size() == 2
                        && pair.getFirst() instanceof Number x
                        && pair.getLast() instanceof Number y)) {
                    throw new IllegalArgumentException("not a point");
                }
                curve.put(x.doubleValue(), y.doubleValue());
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
        return curve;
    }
}
