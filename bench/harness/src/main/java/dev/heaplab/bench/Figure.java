package dev.heaplab.bench;

/**
 * Something that a trial reports beside its time.
 *
 * @param key the CSV column and the JSON key
 * @param heading its column in the table of {@code compare}, or empty to leave it out there
 */
public record Figure(String key, Unit unit, String heading) {
    /** How a value is shown to people. Files hold the plain number. */
    public enum Unit {
        NUMBER,
        BYTES,
        NANOS,
        MILLIS,
        /** From 0 to 1. */
        SHARE,
        TEXT
    }

    public Figure(String key, Unit unit) {
        this(key, unit, "");
    }
}
