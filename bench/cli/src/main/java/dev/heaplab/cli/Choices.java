package dev.heaplab.cli;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Request;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Sizes;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Gathers what the options say into a {@link Request}, checking numbers and giving each one spelling. */
final class Choices {
    private static final int MAX_THREADS = 1024;

    private final Map<Axis, List<String>> axes = new EnumMap<>(Axis.class);
    private final Map<String, List<String>> parameters = new LinkedHashMap<>();
    private final Map<String, String> spellings = new HashMap<>();

    boolean has(Axis axis) {
        return axes.containsKey(axis);
    }

    void choose(Axis axis, List<String> values) {
        if (!values.isEmpty()) {
            choose(axis, values, axis.option());
        }
    }

    void choose(Axis axis, List<String> values, String spelling) {
        List<String> checked = values.stream()
                .map(value -> checked(axis, value, spelling))
                .distinct()
                .toList();
        put(axes, axis, checked, axis.option(), spelling);
    }

    void set(String name, List<String> values) {
        set(name, values, name);
    }

    void set(String name, List<String> values, String spelling) {
        put(parameters, name, PluginOptions.parameterValues(values), name, spelling);
    }

    /** Refuses what only {@code compare} can do. */
    void requireSingle() {
        axes.forEach((axis, values) -> requireSingle(axis.option(), values));
        parameters.forEach((name, values) -> requireSingle("--set " + name, values));
        if (has(Axis.HEAP) && axes.getOrDefault(Axis.HEAP, List.of()).getFirst().endsWith("x")) {
            throw new ConfigurationException("A multiple of the minimum heap works in compare. Give run a size: 64m.");
        }
    }

    /** Refuses what only {@code run} can do. */
    void requireNoOutputs() {
        axes.keySet().stream().filter(Axis::isOutput).findFirst().ifPresent(axis -> {
            throw new ConfigurationException(
                    spellings.getOrDefault(axis.option(), axis.option()) + " works in run, which has a single heap.");
        });
    }

    Request request(List<String> workloads) {
        return new Request(PluginOptions.workloads(workloads), axes, parameters, spellings);
    }

    private static void requireSingle(String option, List<String> values) {
        if (values.size() > 1) {
            throw new ConfigurationException("run takes one value for " + option + ". For a list, use compare.");
        }
    }

    private <K> void put(Map<K, List<String>> map, K key, List<String> values, String usual, String spelling) {
        List<String> earlier = map.put(key, values);
        if (earlier != null && !String.join(",", earlier).equalsIgnoreCase(String.join(",", values))) {
            throw new ConfigurationException("%s contradicts %s. Keep one of them."
                    .formatted(spelling, spellings.getOrDefault(usual, usual + " " + String.join(",", earlier))));
        }
        if (!spelling.equals(usual)) {
            spellings.put(usual, spelling);
        }
    }

    private static String checked(Axis axis, String value, String option) {
        return switch (axis) {
            case THREADS -> number(option, value, 1, MAX_THREADS);
            case GC_THREADS -> number(option, value, 1, HeapConfig.MAX_GC_THREADS);
            case GC_EVERY -> number(option, value, 1, Integer.MAX_VALUE);
            case SEED -> number(option, value, Long.MIN_VALUE, Long.MAX_VALUE);
            case HEAP -> heap(option, value.strip().toLowerCase(Locale.ROOT));
            case INITIAL_HEAP, STACK -> Long.toString(Sizes.parse(value));
            default -> axis.isOutput() ? path(option, value) : PluginOptions.valueOf(axis, value.strip());
        };
    }

    private static String path(String option, String value) {
        if (value.isEmpty()) {
            throw new ConfigurationException(option + " needs a path.");
        }
        return value;
    }

    private static String number(String option, String value, long min, long max) {
        String complaint = "%s takes a whole number from %d to %d, not '%s'.".formatted(option, min, max, value);
        try {
            long number = Long.parseLong(value.strip());
            if (number >= min && number <= max) {
                return Long.toString(number);
            }
        } catch (NumberFormatException e) {
            throw new ConfigurationException(complaint, e);
        }
        throw new ConfigurationException(complaint);
    }

    private static String heap(String option, String value) {
        if (value.matches("\\d{1,4}(\\.\\d+)?x")) {
            BigDecimal factor = new BigDecimal(value.substring(0, value.length() - 1));
            if (factor.signum() > 0) {
                return factor.stripTrailingZeros().toPlainString() + "x";
            }
        } else if (Sizes.parse(value) > 0) {
            return Long.toString(Sizes.parse(value));
        }
        throw new ConfigurationException(option + " must be more than 0.");
    }
}
