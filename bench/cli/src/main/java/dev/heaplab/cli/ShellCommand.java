package dev.heaplab.cli;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes a command so that a POSIX shell reads the same words. */
final class ShellCommand {
    private ShellCommand() {}

    /** Leaves out the options named, each with its value. */
    static String of(List<String> arguments, String... leftOut) {
        StringJoiner command = new StringJoiner(" ").add("./heaplab");
        boolean isValue = false;
        for (String word : arguments) {
            boolean isNamed = List.of(leftOut).contains(word.split("=", 2)[0].toLowerCase(Locale.ROOT));
            if (!isValue && !isNamed) {
                command.add(quoted(word.startsWith("@") ? "@" + word : word));
            }
            isValue = !isValue && isNamed && !word.contains("=");
        }
        return command.toString();
    }

    private static String quoted(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
