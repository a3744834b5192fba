package dev.heaplab.collector;

import dev.heaplab.alloc.BumpLane;

/** What a collector keeps for one mutator. It is used by that mutator's thread, or while that is stopped. */
public interface MutatorContext {
    /** Finds room for a multiple of 8 bytes that did not fit the mutator's buffer; or returns 0. Never collects. */
    long allocate(long sizeBytes);

    /** Hands buffers back to the collector. Called before each pause. */
    default void retire() {}

    /** The mutator has ended. */
    default void detach() {
        retire();
    }

    /** The context of a mutator that needs nothing but a lane into a bump region. */
    static MutatorContext of(BumpLane lane) {
        return new MutatorContext() {
            @Override
            public long allocate(long sizeBytes) {
                return lane.allocate(sizeBytes);
            }

            @Override
            public void retire() {
                lane.retire();
            }

            @Override
            public void detach() {
                lane.close();
            }
        };
    }
}
