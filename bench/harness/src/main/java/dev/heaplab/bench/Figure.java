package dev.heaplab.bench;

/**
 * Something that a trial reports beside its time.
 *
 * @param key the CSV column and the JSON key
 * @param heading its column in the table of {@code compare}, or empty to leave it out there
 * @param ranked whether it is a cost that {@code compare} sums up over workloads, as it does time
 */
public record Figure(String key, Unit unit, String heading, boolean ranked) {
    /** How a value is shown to people. Files hold the plain number. */
    public enum Unit {
        NUMBER,
        BYTES,
        NANOS,
        MILLIS,
        /** From 0 to 1. */
        SHARE,
        TEXT,
        /** Points of x and y. */
        CURVE,
        /** Equal for all subjects that do the same work; {@code compare} fails if it is not. */
        CHECKSUM;

        /** Whether a mean of it means something. */
        public boolean isNumber() {
            return this != TEXT && this != CURVE && this != CHECKSUM;
        }
    }

    public Figure(String key, Unit unit, String heading) {
        this(key, unit, heading, false);
    }

    public Figure(String key, Unit unit) {
        this(key, unit, "");
    }
}
