package dev.heaplab.heap;

/** Why mutators were stopped. */
public enum Cause {
    ALLOCATION_FAILURE("Allocation Failure"),
    /** The last try before out-of-memory, which clears soft references. */
    LAST_RESORT("Last ditch collection"),
    /** {@link Heap#collect}. */
    REQUESTED("System.gc()"),
    /** {@link Heap#collectYoung} or {@link HeapConfig#gcEvery}. */
    PROVOKED("Diagnostic Command"),
    /** A step of a concurrent cycle. */
    CONCURRENT_CYCLE("Concurrent Cycle");

    private final String label;

    Cause(String label) {
        this.label = label;
    }

    /** The cause as logs spell it. */
    public String label() {
        return label;
    }
}
