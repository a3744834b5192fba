package dev.heaplab.bench;

/** A choice in a {@link Configuration}, other than the workload and the parameters of plugins. */
public enum Axis {
    ALLOCATOR("--allocator", "allocator"),
    PATH("--path", "path"),
    COLLECTOR("--collector", "collector"),
    LAYOUT("--layout", "layout"),
    ACCESS("--access", "access"),
    THREADS("--threads", "threads"),
    GC_THREADS("--gc-threads", "gcThreads"),
    /** In bytes. */
    HEAP("--heap", "heapBytes"),
    /** The heap as a multiple of the workload's minimum heap. The engine turns it into {@link #HEAP}. */
    HEAP_FACTOR("--heap", "heapFactor"),
    SEED("--seed", "seed"),
    /** Present when on. */
    VERIFY("--verify", "verify"),
    GC_EVERY("--gc-every", "gcEvery");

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

    /** The CSV column and the JSON key. */
    public String key() {
        return key;
    }
}
