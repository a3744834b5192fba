package dev.heaplab.bench;

import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import java.io.Serializable;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One thing to measure, as plain text values, so that it can be compared, stored and passed to a fork.
 *
 * @param workload a workload's name, or the path of a file
 * @param choices an axis is absent while the user has left it open, and after planning if it does not apply
 * @param parameters the values given with {@code --set}
 */
public record Configuration(Side side, String workload, Map<Axis, String> choices, Map<String, String> parameters)
        implements Serializable {

    public Configuration {
        Map<Axis, String> ordered = new EnumMap<>(Axis.class);
        ordered.putAll(choices);
        choices = Collections.unmodifiableMap(ordered);
        parameters = new Settings(Plugins.installed(), parameters).values();
    }

    public static Configuration of(Side side, String workload) {
        return new Configuration(side, workload, Map.of(), Map.of());
    }

    public boolean has(Axis axis) {
        return choices.containsKey(axis);
    }

    public Optional<String> find(Axis axis) {
        return Optional.ofNullable(choices.get(axis));
    }

    public String get(Axis axis) {
        return Objects.requireNonNull(choices.get(axis), axis.option());
    }

    public long number(Axis axis) {
        return Long.parseLong(get(axis));
    }

    public int threads() {
        return Math.toIntExact(number(Axis.THREADS));
    }

    public Settings settings() {
        return new Settings(Plugins.installed(), parameters);
    }

    public Configuration with(Axis axis, Object value) {
        return changed(changed -> changed.put(axis, value.toString()));
    }

    /** Fills an axis that the user has left open. */
    public Configuration withDefault(Axis axis, Object value) {
        return has(axis) ? this : with(axis, value);
    }

    /** Drops every other axis. */
    public Configuration only(Axis... axes) {
        return changed(changed -> changed.keySet().retainAll(List.of(axes)));
    }

    public Configuration without(Axis... axes) {
        return changed(changed -> changed.keySet().removeAll(List.of(axes)));
    }

    public Configuration withParameter(String name, Object value) {
        return withParameters(settings().with(name, value).values());
    }

    public Configuration withParameters(Map<String, String> replacement) {
        return new Configuration(side, workload, choices, replacement);
    }

    private Configuration changed(Consumer<Map<Axis, String>> change) {
        Map<Axis, String> changed = new EnumMap<>(Axis.class);
        changed.putAll(choices);
        change.accept(changed);
        return new Configuration(side, workload, changed, parameters);
    }
}
