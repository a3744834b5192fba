package dev.heaplab.plugin;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * The values that a user gave to parameters, and the catalogue in which parameters that name a plugin are looked up.
 * Immutable. Reading parses, so read a parameter once, when the plugin creates its instance.
 */
public record Settings(Plugins plugins, Map<String, String> values) {
    public Settings {
        Map<String, String> lowerCase = new TreeMap<>();
        values.forEach((name, value) -> lowerCase.put(name.toLowerCase(Locale.ROOT), value));
        values = Collections.unmodifiableMap(lowerCase);
    }

    /** Every parameter at its default, with the installed plugins. */
    public static Settings defaults() {
        return new Settings(Plugins.installed(), Map.of());
    }

    public Settings with(String name, Object value) {
        Map<String, String> changed = new TreeMap<>(values);
        changed.put(name.toLowerCase(Locale.ROOT), value.toString());
        return new Settings(plugins, changed);
    }

    /** Makes a plugin that is not installed available by its name. */
    public Settings with(Plugin plugin) {
        return new Settings(plugins.with(plugin), values);
    }

    public boolean isSet(Parameter<?> parameter) {
        return values.containsKey(parameter.name().toLowerCase(Locale.ROOT));
    }

    public <T> T get(Parameter<T> parameter) {
        String text = values.getOrDefault(parameter.name().toLowerCase(Locale.ROOT), parameter.defaultText());
        try {
            return parameter.parser().apply(text, plugins);
        } catch (IllegalArgumentException e) {
            throw new ConfigurationException("%s=%s: %s".formatted(parameter.name(), text, e.getMessage()), e);
        }
    }

    /** The parameters of these plugins, and of the plugins that their parameters name under these settings. */
    public List<Parameter<?>> parametersOf(Collection<? extends Plugin> chosen) {
        Map<String, Parameter<?>> found = new LinkedHashMap<>();
        chosen.forEach(plugin -> collect(plugin, found));
        return List.copyOf(found.values());
    }

    /** Refuses a value that is malformed, or that none of these plugins would read. */
    public void requireApplicable(Collection<? extends Plugin> chosen) {
        List<String> known = parametersOf(chosen).stream()
                .map(parameter -> parameter.name().toLowerCase(Locale.ROOT))
                .toList();
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                throw Names.unknown("parameter for this configuration:", name, known);
            }
        }
    }

    private void collect(Plugin plugin, Map<String, Parameter<?>> found) {
        for (Parameter<?> parameter : plugin.parameters()) {
            if (found.putIfAbsent(parameter.name(), parameter) == null && get(parameter) instanceof Plugin nested) {
                collect(nested, found);
            }
        }
    }
}
