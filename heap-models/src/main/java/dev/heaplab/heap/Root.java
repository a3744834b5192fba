package dev.heaplab.heap;

/**
 * A root that is not null, as a {@link HeapWalk} finds it.
 *
 * @param name how the verifier's paths call it
 * @param mutatorId the mutator that holds it, or 0
 */
public record Root(Source source, String name, int mutatorId, int ref) {
    /** What holds a root. */
    public enum Source {
        FRAME,
        /** A lock that a mutator holds or waits for. */
        LOCK,
        GLOBAL,
        /** A weak, soft or phantom reference that is not cleared. */
        REFERENCE
    }
}
