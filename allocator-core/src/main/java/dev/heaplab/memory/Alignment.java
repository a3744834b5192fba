package dev.heaplab.memory;

/** Rounding to a power of two. Callers bound sizes first: rounding up wraps near {@code Long.MAX_VALUE}. */
public final class Alignment {
    private Alignment() {}

    public static long up(long value, long alignment) {
        return (value + alignment - 1) & -alignment;
    }

    public static long down(long value, long alignment) {
        return value & -alignment;
    }

    public static void requirePowerOfTwo(long alignment) {
        if (alignment <= 0 || (alignment & (alignment - 1)) != 0) {
            throw new IllegalArgumentException("an alignment must be a power of two, not " + alignment);
        }
    }
}
