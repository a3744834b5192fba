package dev.heaplab.trace;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A trace format, and what marks its first line. */
record Format(String name, Pattern firstLine, Parser parser) {
    /** A program's own output may come before the first line of a valgrind log. */
    private static final int MAX_LINES_BEFORE_LOG = 1_000;

    private static final Format VALGRIND =
            new Format("valgrind", Pattern.compile("(==|--)(\\d++:[\\d:.]++\\h++)?\\d++\\1"), ValgrindParser::parse);

    private static final List<Format> ALL = List.of(
            new Format("android", Pattern.compile("^\\d++\\h*+:\\h*+[a-z_]++\\h++0"), AndroidParser::parse),
            new Format("rep", Pattern.compile("^(\\d++|[arf](\\h++\\d++){1,2})\\h*$"), RepParser::parse),
            new Format("mtrace", Pattern.compile("^(=\\h++Start|@\\h.*\\[0x|[-+<]\\h++0x)"), MtraceParser::parse),
            VALGRIND);

    /** Reads from the current line to the end. */
    interface Parser {
        void parse(Lines lines, TraceBuilder trace) throws IOException;
    }

    /** Finds the format that starts at the current line, or a valgrind log that starts soon after it. */
    static Optional<Format> detect(Lines lines, Runnable onSkippedLine) throws IOException {
        Optional<Format> found = ALL.stream().filter(f -> f.startsAt(lines)).findFirst();
        for (int skipped = 0; found.isEmpty() && skipped < MAX_LINES_BEFORE_LOG && lines.next(); skipped++) {
            onSkippedLine.run();
            found = Optional.of(VALGRIND).filter(f -> f.startsAt(lines));
        }
        return found;
    }

    private boolean startsAt(Lines lines) {
        return firstLine.matcher(lines.rest()).find();
    }
}
