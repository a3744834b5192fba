package dev.heaplab.trace;

/** Something irregular that real traces hold, and that reading tolerates and counts. */
public enum Quirk {
    NULL_FREE("frees of null"),
    ZERO_SIZE("requests for 0 bytes"),
    UNKNOWN_FREE("frees of a block that is not live (replayed as frees of null)"),
    UNKNOWN_REALLOC("reallocs of a block that is not live (replayed as allocations)"),
    REALLOC_TO_ZERO("reallocs to 0 bytes (replayed as frees)"),
    FAILED_CALL("calls that failed when recorded (replayed as frees of null)"),
    MISSING_FREE("allocations at a live address (the old block is freed first)"),
    REUSED_LIVE_ID("allocations under a live id (the old block stays live)"),
    ODD_ALIGNMENT("alignments that are no power of two (rounded up)"),
    MISSING_SIZE("requests with no size (given the previous size)"),
    WRONG_HEADER("headers that miscount the ops (the body is trusted)"),
    FOREIGN_LINE("lines of the program's own output (skipped)"),
    INTERRUPTED_CALL("calls that another thread interrupted (paired with the late results in order)"),
    MISSING_RESULT("calls whose result was not logged (replayed as frees of null)"),
    OTHER_PROCESS("calls by other processes (skipped)"),
    NO_EXIT_SUMMARY("logs that stop before valgrind's exit summary"),
    EXIT_SUMMARY_DIFFERS("exit summaries that differ from the calls (the calls are trusted)");

    private final String description;

    Quirk(String description) {
        this.description = description;
    }

    /** A plural phrase for the user, with what was done about it. */
    public String description() {
        return description;
    }
}
