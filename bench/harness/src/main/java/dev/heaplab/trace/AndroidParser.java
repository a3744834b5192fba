package dev.heaplab.trace;

import java.io.IOException;

/** Android's {@code memory_replay} format: {@code TID: CALL POINTER ARGUMENTS [START END]}. */
final class AndroidParser {
    private AndroidParser() {}

    static void parse(Lines lines, TraceBuilder trace) throws IOException {
        do {
            parseLine(lines, trace);
        } while (lines.next());
    }

    private static void parseLine(Lines line, TraceBuilder trace) {
        long thread = line.decimal("a thread id");
        line.expect(':');
        if (line.takeWord("thread_done")) {
            line.hexadecimal("a pointer");
        } else {
            trace.switchThread(thread);
            parseCall(line, trace);
        }
        for (int timestamps = 0; timestamps < 2 && line.atDigit(); timestamps++) {
            line.decimal("a time");
        }
        line.expectEnd();
    }

    private static void parseCall(Lines line, TraceBuilder trace) {
        if (line.takeWord("malloc")) {
            trace.malloc(line.hexadecimal("a pointer"), line.decimal("a size"));
        } else if (line.takeWord("free")) {
            trace.free(line.hexadecimal("a pointer"));
        } else if (line.takeWord("realloc")) {
            trace.realloc(line.hexadecimal("a pointer"), line.hexadecimal("the old pointer"), line.decimal("a size"));
        } else if (line.takeWord("calloc")) {
            trace.calloc(line.hexadecimal("a pointer"), line.decimal("a count"), line.decimal("a size"));
        } else if (line.takeWord("memalign")) {
            trace.memalign(line.hexadecimal("a pointer"), line.decimal("an alignment"), line.decimal("a size"));
        } else {
            throw line.expected("malloc, calloc, realloc, memalign, free or thread_done");
        }
    }
}
