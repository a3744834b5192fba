package dev.heaplab.collector;

/** Something that a collector declares about itself. */
public enum Trait {
    /** It reclaims nothing, so it is never asked to. */
    NEVER_COLLECTS,
    /** It keeps pinned objects in place. Without this, pinning is refused. */
    PINS,
    /** No object ever moves. */
    NEVER_MOVES,
    /** After a full collection the live objects lie side by side, with no hole. */
    COMPACTS,
    /** A collection never changes the order of objects in memory. */
    KEEPS_ORDER,
    /** It uses {@link HeapContext#gcThreads()} threads. */
    PARALLEL,
    /** It collects beside running mutators. */
    CONCURRENT,
    /** It keeps objects in {@link HeapContext#allocator()}. */
    USES_ALLOCATOR,
    /** It keeps all objects there, so a path matters only if that allocator takes one. */
    ALLOCATOR_ONLY
}
