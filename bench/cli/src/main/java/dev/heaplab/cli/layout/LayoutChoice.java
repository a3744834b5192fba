package dev.heaplab.cli.layout;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Request;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A layout, and the values that the user gave to its parameters. */
public record LayoutChoice(String name, Map<String, String> parameters, Layout layout) {
    /** Each requested layout with every combination of the values that apply to it. */
    public static List<LayoutChoice> all(Request request) {
        List<LayoutPlugin> plugins = request.choices().getOrDefault(Axis.LAYOUT, List.of("compact")).stream()
                .map(name -> Plugins.installed().get(LayoutPlugin.class, name))
                .distinct()
                .toList();
        List<LayoutChoice> choices = plugins.stream()
                .flatMap(plugin -> combinations(plugin, request).stream()
                        .map(settings -> new LayoutChoice(plugin.name(), settings.values(), plugin.create(settings))))
                .toList();
        for (String parameter : request.parameters().keySet()) {
            if (choices.stream().noneMatch(choice -> choice.parameters().containsKey(parameter))) {
                throw unused(parameter, request.spellings().getOrDefault(parameter, "--set " + parameter));
            }
        }
        return choices;
    }

    private static List<Settings> combinations(LayoutPlugin plugin, Request request) {
        List<Settings> product = List.of(Settings.defaults());
        for (String name : parameterNames(plugin)) {
            List<String> values = request.parameters().get(name);
            if (values != null) {
                product = product.stream()
                        .flatMap(partial -> values.stream().distinct().map(value -> partial.with(name, value)))
                        .toList();
            }
        }
        return product;
    }

    private static List<String> parameterNames(LayoutPlugin plugin) {
        return Settings.defaults().parametersOf(List.of(plugin)).stream()
                .map(parameter -> parameter.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static ConfigurationException unused(String parameter, String spelling) {
        List<LayoutPlugin> installed = Plugins.installed().all(LayoutPlugin.class);
        return installed.stream()
                .filter(plugin -> parameterNames(plugin).contains(parameter))
                .findFirst()
                .map(owner -> new ConfigurationException(spelling + " needs --layout " + owner.name() + "."))
                .orElseGet(() -> Names.unknown(
                        "parameter of a layout",
                        parameter,
                        installed.stream()
                                .flatMap(plugin -> parameterNames(plugin).stream())
                                .toList()));
    }
}
