package dev.heaplab.trace;

import java.io.IOException;

/** glibc's {@code mtrace} format: {@code [@ CALLER] SIGN POINTER [SIZE]}, in hexadecimal. */
final class MtraceParser {
    private MtraceParser() {}

    static void parse(Lines lines, TraceBuilder trace) throws IOException {
        do {
            parseCall(lines, trace);
            lines.expectEnd();
        } while (lines.next());
    }

    private static void parseCall(Lines line, TraceBuilder trace) throws IOException {
        skipCaller(line);
        if (line.take('+')) {
            trace.malloc(line.hexadecimal("a pointer"), line.hexadecimal("a size"));
        } else if (line.take('-')) {
            trace.free(line.hexadecimal("a pointer"));
        } else if (line.take('<')) {
            parseRealloc(line, trace);
        } else if (line.take('!')) {
            line.hexadecimal("a pointer");
            line.hexadecimal("a size");
            trace.failedCall();
        } else if (!line.take('=')) {
            throw line.expected("'+', '-', '<', '!' or '='");
        } else if (!line.take("Start") && !line.take("End")) {
            throw line.expected("Start or End");
        }
    }

    /** glibc writes both lines under one lock, so nothing comes between them. */
    private static void parseRealloc(Lines line, TraceBuilder trace) throws IOException {
        long oldAddress = line.hexadecimal("a pointer");
        line.expectEnd();
        if (!line.next()) {
            throw new BadTrace("the file is cut short: a realloc's '<' line has no '>' line");
        }
        skipCaller(line);
        line.expect('>');
        trace.realloc(line.hexadecimal("a pointer"), oldAddress, line.hexadecimal("a size"));
    }

    /** A caller is {@code FILE:(SYMBOL+OFFSET)[ADDRESS]}, and the file's name may hold anything. */
    private static void skipCaller(Lines line) {
        if (line.take('@') && !line.skipPastLast(']')) {
            line.skipWord();
        }
    }
}
