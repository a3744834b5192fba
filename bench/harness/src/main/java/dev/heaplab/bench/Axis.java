package dev.heaplab.bench;

/** A choice in a {@link Configuration}, other than the workload and the parameters of plugins. */
public enum Axis {
    ALLOCATOR("--allocator", "allocator"),
    PATH("--path", "path"),
    COLLECTOR("--collector", "collector"),
    LAYOUT("--layout", "layout"),
    ACCESS("--access", "access"),
    /** {@code api} or {@code java}. */
    FORM("--form", "form"),
    THREADS("--threads", "threads"),
    GC_THREADS("--gc-threads", "gcThreads"),
    /** In bytes. */
    HEAP("--heap", "heapBytes"),
    /** The heap as a multiple of the workload's minimum heap. The engine turns it into {@link #HEAP}. */
    HEAP_FACTOR("--heap", "heapFactor"),
    INITIAL_HEAP("-Xms", "initialHeapBytes"),
    STACK("-Xss", "stackBytes"),
    /** {@code true} or {@code false}. */
    PRE_TOUCH("-XX:±AlwaysPreTouch", "preTouch"),
    /** {@code true} or {@code false}, if it was given for a Java program. */
    ESCAPE_ANALYSIS("-XX:±DoEscapeAnalysis", "escapeAnalysis"),
    SEED("--seed", "seed"),
    /** Present when on. */
    VERIFY("--verify", "verify"),
    GC_EVERY("--gc-every", "gcEvery"),
    /** {@code stdout} or {@code stderr}. */
    GC_LOG("-Xlog:gc", ""),
    /** {@code stdout} or {@code stderr}. */
    HISTOGRAM("--histogram", ""),
    GC_LOG_FILE("-Xlog:gc:file", ""),
    GC_CSV("--gc-csv", ""),
    HEAP_DUMP("--heap-dump", ""),
    OUT_OF_MEMORY_DUMP("-XX:+HeapDumpOnOutOfMemoryError", "");

    private final String option;
    private final String key;

    Axis(String option, String key) {
        this.option = option;
        this.key = key;
    }

    /** The spelling on the command line. */
    public String option() {
        return option;
    }

    /** Whether it only says where something is to be written, and so is no part of a result. */
    public boolean isOutput() {
        return key.isEmpty();
    }

    /** The CSV column and the JSON key. */
    public String key() {
        return key;
    }
}
