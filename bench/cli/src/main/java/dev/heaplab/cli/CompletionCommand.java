package dev.heaplab.cli;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Workload;
import dev.heaplab.cli.check.Target;
import dev.heaplab.cli.text.HtmlPage;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.model.Access;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints a script for bash and zsh that completes commands, options and names.",
        footer = "  source <(heaplab completion)")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompletionCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        CommandLine heaplab = Heaplab.commandLine();
        heaplab.getSubcommands().values().forEach(command -> offerNames(command.getCommandSpec()));
        spec.commandLine()
                .getOut()
                .println(AutoComplete.bash("heaplab", heaplab) + HtmlPage.resource("dev/heaplab/cli/lists.bash"));
    }

    private static void offerNames(CommandSpec command) {
        for (ArgSpec argument : List.copyOf(command.args())) {
            List<String> names = names(argument).distinct().toList();
            if (!names.isEmpty()) {
                command.remove(argument);
                command.add(offering(names, argument));
            }
        }
    }

    /** picocli names the script's variables by labels, so options that share a label would share their names. */
    private static ArgSpec offering(List<String> names, ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.toBuilder()
                        .paramLabel(option.longestName())
                        .completionCandidates(names)
                        .build()
                : ((PositionalParamSpec) argument)
                        .toBuilder().completionCandidates(names).build();
    }

    /** The built-in values of an option or a parameter. */
    static Stream<String> names(ArgSpec argument) {
        return names(argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel());
    }

    private static Stream<String> names(String argument) {
        return switch (argument) {
            case "--allocator" -> named(plugin -> plugin instanceof AllocatorPlugin || isPeer(plugin, Side.ALLOCATOR));
            case "--collector" -> named(plugin -> plugin instanceof CollectorPlugin || isPeer(plugin, Side.COLLECTOR));
            case "--baseline" -> Stream.concat(names("--allocator"), names("--collector"));
            case "--path" -> named(PathPlugin.class::isInstance);
            case "--layout" -> named(LayoutPlugin.class::isInstance);
            case "--access" ->
                Stream.of(Access.values()).map(access -> access.name().toLowerCase(Locale.ROOT));
            case "--set" ->
                all().flatMap(plugin -> plugin.parameters().stream()).map(parameter -> parameter.name() + "=");
            case "WORKLOAD" -> named(Workload.class::isInstance);
            case "PLUGIN" -> named(Target::hasContract);
            default -> Stream.empty();
        };
    }

    private static boolean isPeer(Plugin plugin, Side side) {
        return plugin instanceof Peer peer && peer.side() == side;
    }

    private static Stream<String> named(Predicate<Plugin> wanted) {
        return all().filter(wanted).map(Plugin::name);
    }

    private static Stream<Plugin> all() {
        return Plugins.installed().all(Plugin.class).stream();
    }
}
