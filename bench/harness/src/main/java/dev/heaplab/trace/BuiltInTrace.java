package dev.heaplab.trace;

import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** A valgrind log of a real program that ships with heaplab. */
public record BuiltInTrace(String name, String description) {
    public static final List<BuiltInTrace> ALL = List.of(
            new BuiltInTrace("sqlite", "SQLite fills, indexes and queries a database: short-lived blocks beside pages"),
            new BuiltInTrace("perl", "Perl builds and prunes a word index: many small, long-lived blocks and reallocs"),
            new BuiltInTrace("cc1", "GCC optimises a C file: zeroed blocks of many sizes, in phases"));

    public Trace read() {
        InputStream bytes = BuiltInTrace.class.getResourceAsStream(name + ".log.gz");
        return new TraceSource(name, Objects.requireNonNull(bytes, name), Limits.STANDARD).read();
    }
}
