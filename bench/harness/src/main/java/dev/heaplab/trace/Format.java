package dev.heaplab.trace;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A trace format, and how its first line looks. */
record Format(String name, Pattern firstLine, Parser parser) {
    private static final List<Format> ALL =
            List.of(new Format("android", Pattern.compile("\\d+:\\h*[a-z_]+\\h+0"), AndroidParser::parse));

    /** Reads from the current line to the end. */
    interface Parser {
        void parse(Lines lines, TraceBuilder trace) throws IOException;
    }

    /** The format that starts with the current line. */
    static Optional<Format> detect(Lines lines) {
        String first = lines.rest();
        return ALL.stream()
                .filter(format -> format.firstLine.matcher(first).lookingAt())
                .findFirst();
    }
}
