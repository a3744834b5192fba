package dev.heaplab.cli;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. A subcommand reports bad input by throwing {@link ConfigurationException}. */
@Command(
        name = "heaplab",
        description = "Runs and compares allocators and garbage collectors. Start with: heaplab compare",
        subcommands = {
            CompareCommand.class,
            ReportCommand.class,
            RunCommand.class,
            JavaCommand.class,
            CheckCommand.class,
            LayoutCommand.class,
            ListCommand.class,
            JmhCommand.class
        })
public final class Heaplab {
    static final int DONE = 0;
    static final int SUBJECT_FAILED = 1;
    static final int BAD_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Heaplab() {}

    public static void main(String[] arguments) {
        System.exit(commandLine(arguments).execute(arguments));
    }

    /** An argument of a Java program may start with '@', so only the other commands read argument files. */
    static CommandLine commandLine(String... arguments) {
        return new CommandLine(new Heaplab())
                .setExpandAtFiles(arguments.length == 0 || !arguments[0].equalsIgnoreCase("java"))
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(110)
                .setUsageHelpLongOptionsMaxWidth(30)
                .setParameterExceptionHandler(Heaplab::badUsage)
                .setExecutionExceptionHandler(Heaplab::badInput);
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
