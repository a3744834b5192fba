package dev.heaplab.trace;

/**
 * The most that is read. A file may hold {@code spareChars} of text, and {@code charsPerOp} more for each op so far, up
 * to {@code totalChars}: that stops a decompression bomb of blank lines or commentary early.
 */
record Limits(int lineChars, int ops, int threads, long spareChars, int charsPerOp, long totalChars) {
    /** Ops are bounded by the bits of a slot in {@link Op}, and threads by a {@code char}. */
    static final Limits STANDARD = new Limits(65_536, 100_000_000, 65_536, 64L << 20, 512, 8L << 30);

    static final int ZIP_ENTRIES = 1_000;

    /** How much of each file in a zip is read to find the trace among them. */
    static final long SAMPLE_CHARS = 1 << 17;

    long chars(long opsSoFar) {
        return Math.min(totalChars, spareChars + charsPerOp * opsSoFar);
    }
}
