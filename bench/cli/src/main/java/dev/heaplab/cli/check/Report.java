package dev.heaplab.cli.check;

import dev.heaplab.cli.check.Verdict.Status;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints a line for each property, and then the account of the first failure with a command that replays it. */
public final class Report {
    private final PrintWriter out;
    private final String command;

    /** The words of {@code command} check the same plugin again. */
    public Report(PrintWriter out, List<String> command) {
        this.out = out;
        this.command = command.stream().map(Report::quoted).collect(Collectors.joining(" "));
    }

    public void line(Verdict verdict) {
        String status = verdict.status() == Status.FAILED
                ? "FAILED"
                : verdict.status().name().toLowerCase(Locale.ROOT);
        String reason = verdict.reason().isEmpty() ? "" : " (" + verdict.reason() + ")";
        out.printf("  %-8s %s%s%n", status, words(verdict), reason);
        out.flush();
    }

    public void conclude(Round round, String seeds) {
        List<Verdict> failures = having(round, Status.FAILED);
        if (!failures.isEmpty()) {
            Verdict first = failures.getFirst();
            out.printf(
                    "%nFAILED: %s (%s)%n%s",
                    words(first), first.reason(), first.detail().indent(2));
            out.printf("Replay: %s --seed %d --property %s%n", command, round.seed(), first.property());
            if (failures.size() > 1) {
                out.println("Give --property the words of another failure to see that one.");
            }
        }
        out.printf(
                "%n%d passed, %d failed, %d skipped; %s%n",
                having(round, Status.PASSED).size(),
                failures.size(),
                having(round, Status.SKIPPED).size(),
                seeds);
        out.flush();
    }

    private static List<Verdict> having(Round round, Status status) {
        return round.verdicts().stream()
                .filter(verdict -> verdict.status() == status)
                .toList();
    }

    private static String words(Verdict verdict) {
        return verdict.property().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }

    private static String quoted(String word) {
        return word.matches("[\\w./=:,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
