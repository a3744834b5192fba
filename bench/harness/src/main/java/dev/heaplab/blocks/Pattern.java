package dev.heaplab.blocks;

import dev.heaplab.bench.Figures;

/**
 * An allocator workload for a given number of threads, seed and parameters. Every iteration starts with all slots
 * empty, and makes the same requests; the harness frees what it leaves.
 */
public interface Pattern {
    /** The length of the table. Thread {@code t} of {@code T} frees what is left in the {@code t}th of T equal parts. */
    int slots();

    /** Untimed set-up of one iteration. */
    default void prepare(Crew crew) {}

    /** One timed iteration. Returns the number of calls to the allocator. */
    long iterate(Crew crew);

    /** Untimed checks of the blocks that an iteration left. */
    default void check(Crew crew) {}

    /** Whether an iteration ends with a reset of the allocator, where it has one. */
    default boolean endsWithReset() {
        return false;
    }

    /** Figures of the workload itself. */
    default void describe(Figures figures) {}
}
