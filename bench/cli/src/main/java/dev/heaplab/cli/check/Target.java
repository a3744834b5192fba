package dev.heaplab.cli.check;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Workload;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import dev.heaplab.plugin.Settings;
import dev.heaplab.sizing.SizingPolicyPlugin;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A plugin to check. A policy or a part has no contract of its own, and is checked inside a host.
 *
 * @param host the plugin itself, or one that has a parameter for its kind
 * @param settings in which that parameter names the plugin
 */
public record Target(Plugin plugin, Plugin host, Settings settings) {
    /** Refuses a plugin that has no contract, and values that it would not read. */
    public static Target of(Plugin plugin, Map<String, String> values) {
        Target target = hosted(plugin, new Settings(Plugins.installed(), values))
                .orElseThrow(
                        () -> new ConfigurationException(
                                plugin.name()
                                        + " has no contract. Check an allocator, a path, a collector, a layout, a policy or a workload."));
        target.settings().requireApplicable(List.of(target.host()));
        return target;
    }

    public static boolean hasContract(Plugin plugin) {
        return hosted(plugin, new Settings(Plugins.installed(), Map.of())).isPresent();
    }

    /** A few words on the host, if there is one. */
    public String setting() {
        return host.equals(plugin) ? "" : ", in " + host.name();
    }

    List<Class<?>> contracts() {
        return contractsOf(host);
    }

    private static Optional<Target> hosted(Plugin plugin, Settings settings) {
        if (!contractsOf(plugin).isEmpty()) {
            return Optional.of(new Target(plugin, plugin, settings));
        }
        // Users' plugins stand first in the catalogue, and a built-in is the sounder host.
        for (Plugin host : settings.plugins().all(Plugin.class).reversed()) {
            for (Parameter<?> parameter : host.parameters()) {
                if (!contractsOf(host).isEmpty() && accepts(parameter, plugin, settings.plugins())) {
                    return Optional.of(new Target(plugin, host, settings.with(parameter.name(), plugin.name())));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean accepts(Parameter<?> parameter, Plugin plugin, Plugins plugins) {
        try {
            return plugin.equals(parameter.parser().apply(plugin.name(), plugins));
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    private static List<Class<?>> contractsOf(Plugin plugin) {
        return switch (plugin) {
            case AllocatorPlugin _ -> List.of(Contracts.Blocks.class);
            case PathPlugin _ -> List.of(Contracts.Blocks.class, Contracts.Heaps.class);
            case CollectorPlugin _, LayoutPlugin _ -> List.of(Contracts.Heaps.class);
            case SizingPolicyPlugin _ -> List.of(Contracts.Sizing.class);
            case Workload workload ->
                List.of(
                        workload.side() == Side.ALLOCATOR
                                ? WorkloadContract.OfBlocks.class
                                : WorkloadContract.OfObjects.class);
            default -> List.of();
        };
    }
}
