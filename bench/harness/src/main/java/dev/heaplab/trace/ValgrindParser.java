package dev.heaplab.trace;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The log of {@code valgrind --trace-malloc=yes}. Valgrind writes a call and its result as two pieces, and puts
 * {@code --PID--} before a piece only if that process has ended its last line. Messages, other threads, other processes
 * and the program's own output can all come between two pieces. This class finds the pieces of the log's first process,
 * and {@link ValgrindCalls} reads them.
 */
final class ValgrindParser {
    private static final long NOBODY = -1;
    private static final Pattern IN_USE =
            Pattern.compile("in\\h+use\\h+at\\h+exit:\\h*([\\d,]+)\\h+bytes\\h+in\\h+([\\d,]+)");
    private static final Pattern SOME_CALL = Pattern.compile("\\w++\\([^()]*+\\)\\h*+=\\h*+0x\\w++\\h*");
    private static final Pattern CUT_PREFIX = Pattern.compile("--\\d[\\d:.\\h]*+-?\\h*");
    private static final Pattern CUT_NAME = Pattern.compile("\\w*+\\h*");

    private final Lines line;
    private final TraceBuilder trace;
    private final ValgrindCalls calls;

    private long process = NOBODY;
    private boolean midLine;

    /** The other processes that may be in the middle of a line. */
    private final Set<Long> othersMidLine = new HashSet<>();

    private boolean summaryExpected;
    private boolean summarySeen;

    /** Whether the latest line is the mere start of a call. */
    private boolean lineLooksCut;

    private ValgrindParser(Lines line, TraceBuilder trace) {
        this.line = line;
        this.trace = trace;
        calls = new ValgrindCalls(trace);
    }

    static void parse(Lines lines, TraceBuilder trace) throws IOException {
        var parser = new ValgrindParser(lines, trace);
        do {
            parser.parseLine();
        } while (lines.next());
        parser.finish();
    }

    private void parseLine() {
        boolean foreign = false;
        lineLooksCut = false;
        do {
            long writer = prefix('-');
            if (writer != NOBODY) {
                setMidLine(writer, false);
                if (!piece(writer)) {
                    skipMessage();
                }
            } else if (!unprefixedPiece() && !commentary()) {
                // Valgrind's own message may follow a call, with no prefix.
                foreign = !midLine && othersMidLine.isEmpty();
                skipText();
            }
        } while (!line.atEnd());
        if (foreign) {
            trace.tolerate(Quirk.FOREIGN_LINE);
        }
    }

    /** Takes {@code --PID--} or {@code --TIME PID--}, with this mark for the dash, and returns the process. */
    private long prefix(char mark) {
        int start = line.position();
        if (line.peek() == mark && takePair(mark) && !line.atBreak()) {
            while (line.atDigit()) {
                long number = line.digits();
                if (takePair(mark)) {
                    process = process == NOBODY ? number : process;
                    return number;
                }
                if (!line.takeAdjacent(':')) {
                    line.takeAdjacent('.');
                }
            }
        }
        line.rewind(start);
        return NOBODY;
    }

    private boolean takePair(char mark) {
        if (!line.takeAdjacent(mark)) {
            return false;
        }
        return line.takeAdjacent(mark);
    }

    private boolean unprefixedPiece() {
        if (othersMidLine.isEmpty()) {
            return midLine && piece(process);
        }
        if (!midLine) {
            return piece(othersMidLine.size() == 1 ? othersMidLine.iterator().next() : NOBODY);
        }
        if (calls.read(line, false) == ValgrindCalls.Piece.NONE) {
            return false;
        }
        throw new BadTrace(
                "processes " + process + " and " + othersMidLine.iterator().next()
                        + " wrote at the same time, so their results cannot be told apart;"
                        + " record with --log-file=trace.%p.log");
    }

    private boolean piece(long writer) {
        ValgrindCalls.Piece piece = calls.read(line, writer == process);
        if (piece != ValgrindCalls.Piece.NONE && writer != NOBODY) {
            setMidLine(writer, piece == ValgrindCalls.Piece.LEAVES_LINE_OPEN);
        }
        return piece != ValgrindCalls.Piece.NONE;
    }

    private void setMidLine(long writer, boolean open) {
        if (writer == process) {
            midLine = open;
        } else if (open) {
            othersMidLine.add(writer);
        } else {
            othersMidLine.remove(writer);
        }
    }

    /** With {@code -v}, valgrind's messages have the prefix of calls. */
    private void skipMessage() {
        String text = line.rest();
        if (SOME_CALL.matcher(text).matches()) {
            throw line.expected("a call of the malloc family, or a C++ operator");
        }
        lineLooksCut = CUT_NAME.matcher(text).matches();
        line.skipRest();
    }

    private boolean commentary() {
        long writer = prefix(line.peek() == '*' ? '*' : '=');
        if (writer == NOBODY) {
            return false;
        }
        setMidLine(writer, false);
        if (writer == process) {
            summaryExpected |= line.take("Memcheck,");
            checkIfSummary(line.rest());
        }
        line.skipRest();
        return true;
    }

    private void checkIfSummary(String text) {
        var inUse = IN_USE.matcher(text);
        if (inUse.lookingAt()) {
            summarySeen = true;
            if (!inUse.group(1).replace(",", "").equals(Long.toString(trace.liveBytes()))
                    || !inUse.group(2).replace(",", "").equals(Long.toString(trace.liveBlocks()))) {
                trace.tolerate(Quirk.EXIT_SUMMARY_DIFFERS);
            }
        }
    }

    /** Skips to the next prefix, since a program may leave its own line unfinished. */
    private void skipText() {
        lineLooksCut = line.peek() == '-' && CUT_PREFIX.matcher(line.rest()).matches();
        while (!line.atEnd()) {
            int start = line.position();
            if (prefix(line.peek() == '-' ? '-' : '=') != NOBODY) {
                line.rewind(start);
                return;
            }
            line.skipChar();
        }
    }

    private void finish() {
        if (!summarySeen && (calls.awaitsResult() || lineLooksCut)) {
            throw new BadTrace("the file is cut short in the middle of a call");
        }
        calls.finish();
        if (trace.calls() == 0) {
            throw new BadTrace("a valgrind log with no allocator calls by its first process;"
                    + " record with --trace-malloc=yes --log-file=trace.%p.log");
        }
        if (summaryExpected && !summarySeen) {
            trace.tolerate(Quirk.NO_EXIT_SUMMARY);
        }
    }
}
