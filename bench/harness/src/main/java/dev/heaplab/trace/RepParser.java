package dev.heaplab.trace;

import java.io.IOException;

/** The malloc lab's {@code .rep} format: a header of numbers, then {@code a ID SIZE}, {@code r ID SIZE}, {@code f ID}. */
final class RepParser {
    private static final int HEADER_NUMBERS = 4;
    private static final int SHORT_HEADER_NUMBERS = 2;

    private final Lines line;
    private final TraceBuilder trace;
    private boolean sizeSeen;
    private long lastSizeBytes;

    private RepParser(Lines line, TraceBuilder trace) {
        this.line = line;
        this.trace = trace;
    }

    static void parse(Lines lines, TraceBuilder trace) throws IOException {
        var parser = new RepParser(lines, trace);
        long declaredOps = parser.header();
        do {
            parser.request();
        } while (lines.next());
        if (declaredOps != trace.calls()) {
            trace.tolerate(Quirk.WRONG_HEADER);
        }
    }

    /** Returns the count of ops, which follows the count of ids in every edition. */
    private long header() throws IOException {
        var numbers = new long[HEADER_NUMBERS];
        int count = 0;
        while (count < HEADER_NUMBERS && line.atDigit()) {
            numbers[count++] = line.decimal("a number");
            line.expectEnd();
            if (!line.next()) {
                throw new BadTrace("the file ends in or after the header of a .rep trace, with no requests");
            }
        }
        return switch (count) {
            case HEADER_NUMBERS -> numbers[2];
            case SHORT_HEADER_NUMBERS -> numbers[1];
            default -> throw line.expected("a .rep header of four numbers or two, one a line");
        };
    }

    private void request() {
        if (line.takeWord("a")) {
            trace.mallocWithId(block(), sizeBytes());
        } else if (line.takeWord("f")) {
            trace.free(line.takeWord("-1") ? 0 : block());
        } else if (line.takeWord("r")) {
            long block = block();
            long sizeBytes = sizeBytes();
            trace.realloc(sizeBytes == 0 ? 0 : block, block, sizeBytes);
        } else {
            throw line.expected("'a ID SIZE', 'r ID SIZE' or 'f ID'");
        }
        line.expectEnd();
    }

    /** Ids start at 0, which is the builder's null. */
    private long block() {
        long id = line.decimal("an id");
        if (id < 0) {
            throw BadTrace.pastLimit(Long.MAX_VALUE, "for an id");
        }
        return id + 1;
    }

    private long sizeBytes() {
        if (sizeSeen && line.atEnd()) {
            trace.tolerate(Quirk.MISSING_SIZE);
        } else {
            lastSizeBytes = line.decimal("a size");
            sizeSeen = true;
        }
        return lastSizeBytes;
    }
}
