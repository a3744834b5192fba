package dev.heaplab.cli.text;

import dev.heaplab.bench.Figure.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Figures as people read them: three significant digits and a fitting unit. */
public final class Quantities {
    private static final List<String> TIME_UNITS = List.of("ns", "us", "ms", "s");
    private static final List<String> BYTE_UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB");

    private Quantities() {}

    public static String format(Object value, Unit unit) {
        if (!(value instanceof Number number)) {
            return value.toString();
        }
        double amount = number.doubleValue();
        return switch (unit) {
            case NANOS -> scaled(amount, 1000, TIME_UNITS);
            case MILLIS -> scaled(amount * 1e6, 1000, TIME_UNITS);
            case BYTES -> scaled(amount, 1024, BYTE_UNITS);
            case SHARE -> rounded(100 * amount) + "%";
            case NUMBER -> rounded(amount);
            case TEXT, CURVE, CHECKSUM -> value.toString();
        };
    }

    private static String scaled(double amount, int step, List<String> units) {
        double scaled = amount;
        int unit = 0;
        while (Math.abs(scaled) >= step && unit < units.size() - 1) {
            scaled /= step;
            unit++;
        }
        return rounded(scaled) + " " + units.get(unit);
    }

    private static String rounded(double amount) {
        return Math.abs(amount) >= 100 || amount == Math.rint(amount)
                ? Long.toString(Math.round(amount))
                : BigDecimal.valueOf(amount).round(new MathContext(3)).toPlainString();
    }
}
