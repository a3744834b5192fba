package dev.heaplab.blocks;

import dev.heaplab.alloc.Counters;
import dev.heaplab.bench.Team;
import java.util.OptionalLong;

/** An allocator under test, heaplab's or a peer, with the table of slots that holds its blocks. */
public interface Subject extends AutoCloseable {
    /** A handle for the calling thread. A subject that counts what sharing costs adds to {@code counters}. */
    Blocks attach(Counters counters);

    /** The harness's own table, which is no part of the subject's metadata. */
    Object table();

    /** Threads of the kind that suits this subject. */
    default Team team(int size) {
        return new Team(size);
    }

    /** Frees every block at once, or returns false if blocks can only be freed one by one. */
    default boolean reset() {
        return false;
    }

    /** After a {@link #reset}, empties these slots. */
    default void forget(int fromSlot, int toSlot) {}

    /** False if freed bytes come back only on {@link #reset}. */
    default boolean reusesFreedBlocks() {
        return true;
    }

    /** The most bytes held for blocks so far, where the framework can see that. */
    default OptionalLong peakHeldBytes() {
        return OptionalLong.empty();
    }

    /** The most bytes held in off-heap tables beside the blocks. */
    default long sideTableBytes() {
        return 0;
    }

    @Override
    default void close() {}
}
