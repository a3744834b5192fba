package dev.heaplab.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Workload;
import dev.heaplab.cli.text.Json;
import dev.heaplab.cli.text.TextTable;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "list",
        description = "Lists plugins with their parameters, peers and workloads.",
        footer = {"  heaplab list", "  heaplab list --plugin examples/QuickFit.java --json"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ListCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    PluginOptions files = new PluginOptions();

    @Option(names = "--json", description = "Print the list as JSON.")
    boolean json;

    @Override
    public void run() {
        files.load();
        PrintWriter out = spec.commandLine().getOut();
        List<Plugin> plugins = Plugins.installed().all(Plugin.class);
        if (json) {
            out.println(Json.of(plugins.stream()
                    .collect(groupingBy(ListCommand::section, TreeMap::new, mapping(ListCommand::entry, toList())))));
            return;
        }
        plugins.stream()
                .collect(groupingBy(ListCommand::kind, TreeMap::new, toList()))
                .forEach((kind, members) -> print(kind, members, out));
    }

    private static void print(String kind, List<Plugin> members, PrintWriter out) {
        out.println(kind);
        TextTable table = new TextTable(Integer.MAX_VALUE);
        for (Plugin plugin : members) {
            String note =
                    missing(plugin).map(remedy -> " [missing: " + remedy + "]").orElse("");
            table.add(List.of("  " + plugin.name(), plugin.description() + note));
            for (Parameter<?> parameter : plugin.parameters()) {
                table.add(List.of(
                        "", "  " + parameter.name() + "=" + parameter.defaultText() + ": " + parameter.description()));
            }
        }
        table.print(out);
        out.println();
    }

    private static Map<String, Object> entry(Plugin plugin) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", plugin.name());
        entry.put("kind", kind(plugin));
        entry.put("description", plugin.description());
        missing(plugin).ifPresent(remedy -> entry.put("missing", remedy));
        entry.put(
                "parameters",
                plugin.parameters().stream().map(ListCommand::parameterEntry).toList());
        return entry;
    }

    private static Map<String, String> parameterEntry(Parameter<?> parameter) {
        return new TreeMap<>(Map.of(
                "name", parameter.name(), "default", parameter.defaultText(), "description", parameter.description()));
    }

    private static Optional<String> missing(Plugin plugin) {
        return plugin instanceof Peer peer ? peer.missing() : Optional.empty();
    }

    private static String section(Plugin plugin) {
        return switch (plugin) {
            case Workload _ -> "workloads";
            case Peer _ -> "peers";
            default -> "plugins";
        };
    }

    static String kind(Plugin plugin) {
        return switch (plugin) {
            case Workload workload -> word(workload.side()) + " workload";
            case Peer peer -> word(peer.side()) + " peer";
            default -> Plugins.kindName(kinds(plugin.getClass()).findFirst().orElse(Plugin.class));
        };
    }

    private static String word(Side side) {
        return side.name().toLowerCase(Locale.ROOT);
    }

    /** The interfaces of a type that extend {@link Plugin} directly. */
    private static Stream<Class<? extends Plugin>> kinds(Class<?> type) {
        if (type.isInterface() && List.of(type.getInterfaces()).contains(Plugin.class)) {
            return Stream.of(type.asSubclass(Plugin.class));
        }
        return Stream.concat(Arrays.stream(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()))
                .flatMap(ListCommand::kinds);
    }
}
