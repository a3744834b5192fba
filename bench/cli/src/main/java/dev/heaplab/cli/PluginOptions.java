package dev.heaplab.cli;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Workload;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.load.JavaProgram;
import dev.heaplab.load.UserPlugins;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The {@code --plugin} option, and files that stand where a plugin's name is expected. */
final class PluginOptions {
    private static final Map<Axis, Class<? extends Plugin>> KINDS = Map.of(
            Axis.ALLOCATOR, AllocatorPlugin.class,
            Axis.PATH, PathPlugin.class,
            Axis.COLLECTOR, CollectorPlugin.class,
            Axis.LAYOUT, LayoutPlugin.class);

    @Option(names = "--plugin", paramLabel = "PATH", description = "A .java file, folder or jar with more plugins.")
    List<Path> paths = new ArrayList<>();

    /** Installs what {@code --plugin} names. A jar or folder with no plugin is a library for later files. */
    void load() {
        for (Path path : paths) {
            if (UserPlugins.load(path).isEmpty() && path.toString().endsWith(".java")) {
                throw noPlugin(path.toString());
            }
        }
    }

    private static boolean isFile(String word) {
        return word.endsWith(".java") || word.endsWith(".jar");
    }

    /** The value of an option, with a file replaced by the name of the plugin in it. */
    static String valueOf(Axis axis, String word) {
        Class<? extends Plugin> kind = KINDS.get(axis);
        return kind == null ? word : nameOf(kind, word);
    }

    static List<String> parameterValues(List<String> words) {
        return words.stream().map(word -> nameOf(Plugin.class, word)).toList();
    }

    static List<String> workloads(List<String> words) {
        return words.stream()
                .map(word -> JavaProgram.isIn(Path.of(word)) ? word : nameOf(Workload.class, word))
                .toList();
    }

    /** The only plugin of a kind in a file. */
    static Plugin inFile(Class<? extends Plugin> kind, String file) {
        List<Plugin> all = UserPlugins.load(Path.of(file));
        List<Plugin> fitting = all.stream().filter(kind::isInstance).toList();
        if (all.isEmpty()) {
            throw noPlugin(file);
        }
        if (fitting.isEmpty()) {
            throw new ConfigurationException(
                    "%s holds no %s, only %s.".formatted(file, Plugins.kindName(kind), describe(all)));
        }
        if (fitting.size() > 1) {
            throw new ConfigurationException("%s holds several plugins: %s. Give the name of one, with --plugin %s."
                    .formatted(file, describe(fitting), file));
        }
        return fitting.getFirst();
    }

    static String nameOf(Class<? extends Plugin> kind, String word) {
        return isFile(word) ? inFile(kind, word).name() : word;
    }

    private static String describe(List<Plugin> plugins) {
        return plugins.stream()
                .map(plugin -> "the " + ListCommand.kind(plugin) + " " + plugin.name())
                .collect(Collectors.joining(", "));
    }

    static ConfigurationException noPlugin(String file) {
        return new ConfigurationException(
                file
                        + " holds no plugin: a class that is, for instance, a StrategyPlugin, a CollectorPlugin or a Workload.");
    }
}
