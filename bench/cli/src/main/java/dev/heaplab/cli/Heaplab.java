package dev.heaplab.cli;

import dev.heaplab.cli.results.Provenance;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. A subcommand reports bad input by throwing {@link ConfigurationException}. */
@Command(
        name = "heaplab",
        description = "Runs and compares allocators and garbage collectors. Each command has its own --help.",
        versionProvider = Heaplab.Version.class,
        footer = {
            "  heaplab compare",
            "  heaplab check examples/QuickFit.java",
            "  heaplab run binary-trees --collector immix -Xlog:gc",
            "  heaplab java --collector examples/Cheney.java examples/guest/Hello.java"
        })
public final class Heaplab {
    static final int DONE = 0;
    static final int SUBJECT_FAILED = 1;
    static final int BAD_INPUT = 2;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final List<Class<?>> COMMANDS = List.of(
            CompareCommand.class,
            ReportCommand.class,
            RunCommand.class,
            JavaCommand.class,
            CheckCommand.class,
            LayoutCommand.class,
            ListCommand.class,
            JmhCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"heaplab " + Provenance.heaplabVersion()};
        }
    }

    private Heaplab() {}

    public static void main(String[] arguments) {
        // No option has these types, and picocli would load a class or two for each.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(commandLine(arguments).execute(arguments));
    }

    /** An argument of a Java program may start with '@', so only the other commands read argument files. */
    static CommandLine commandLine(String... arguments) {
        String first = arguments.length == 0 ? "" : arguments[0];
        CommandLine heaplab = new CommandLine(new Heaplab());
        commandsFor(first).forEach(heaplab::addSubcommand);
        Stream.concat(Stream.of(heaplab), heaplab.getSubcommands().values().stream())
                .forEach(command -> command.getCommandSpec().usageMessage().footerHeading("%nExamples:%n"));
        heaplab.getCommandSpec().preprocessor((words, _, _, _) -> {
            // An argument file may begin with a byte-order mark, which picocli takes for a letter.
            words.removeIf(BYTE_ORDER_MARK::equals);
            words.replaceAll(word -> word.startsWith(BYTE_ORDER_MARK) ? word.substring(1) : word);
            return false;
        });
        return heaplab.setExpandAtFiles(!first.equalsIgnoreCase("java"))
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(110)
                .setUsageHelpLongOptionsMaxWidth(30)
                .setParameterExceptionHandler(Heaplab::badUsage)
                .setExecutionExceptionHandler(Heaplab::badInput);
    }

    /** Reading a command's annotations is much of start-up, so a command that is named is read alone. */
    private static List<Class<?>> commandsFor(String word) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equalsIgnoreCase(word))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }

    private static int badUsage(ParameterException error, String[] arguments) {
        CommandSpec command = error.getCommandLine().getCommandSpec();
        String message = error.getMessage();
        if (error instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().getFirst();
            if (word.startsWith("-")) {
                message = unknown("option", word.split("=", 2)[0], longOptions(command));
            } else if (!command.subcommands().isEmpty()) {
                message = unknown(
                        "command", word, List.copyOf(command.subcommands().keySet()));
            }
        } else if (!command.subcommands().isEmpty()) {
            message =
                    "Name a command: " + String.join(", ", command.subcommands().keySet()) + ".";
        }
        error.getCommandLine().getErr().printf("heaplab: %s%nSee '%s --help'.%n", message, command.qualifiedName());
        return BAD_INPUT;
    }

    private static String unknown(String what, String word, List<String> known) {
        return String.valueOf(Names.unknown(what, word, known).getMessage());
    }

    private static List<String> longOptions(CommandSpec command) {
        return command.optionsMap().keySet().stream()
                .filter(name -> name.startsWith("--"))
                .toList();
    }

    private static int badInput(Exception error, CommandLine command, ParseResult parsed) throws Exception {
        String message = switch (error) {
            case ConfigurationException _, InvalidPathException _ -> error.getMessage();
            case UncheckedIOException unchecked -> String.valueOf(unchecked.getCause());
            case IOException _ -> error.toString();
            default -> throw error;
        };
        command.getErr().println("heaplab: " + message);
        return BAD_INPUT;
    }
}
