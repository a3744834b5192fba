package dev.heaplab.collector;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import org.jspecify.annotations.Nullable;

/**
 * Allocates and reclaims the objects of one heap. When an allocation fails, the heap stops all mutators and calls
 * {@link #collect}, lets its sizing policy change the budget, calls {@link #prepareToAllocate} and tries again. If that
 * fails it demands a full collection, grows, and clears soft references; only then is it out of memory. Pauses never
 * overlap, and each sees all that was written before it, though another thread may run it. Between pauses, the
 * mutators' contexts and the barrier run on many threads at once.
 */
public interface Collector extends AutoCloseable {
    /**
     * Creates the state of a new mutator. No collection runs meanwhile, but other threads may attach and allocate.
     *
     * @param buffer the mutator allocates from this inline, as long as the collector keeps it filled
     */
    MutatorContext attach(BumpBuffer buffer, Counters counters);

    /** Collects, with all mutators stopped and {@linkplain MutatorContext#retire() retired}. */
    void collect(Pause pause);

    /** Fits the spaces to the budget, leaving room for a request if possible. Mutators are stopped and retired. */
    default void prepareToAllocate(long requestBytes) {}

    /** The bytes that objects occupy, dead ones that are not yet found included. Mutators are stopped. */
    long usedBytes();

    /** Read once. Make it a record, so that its fields fold into mutators' code. */
    default Barrier barrier() {
        return Barrier.NONE;
    }

    /** Whether {@link Pause#sweepYoungWeak} must ask about this object. A needless true costs only time. */
    default boolean isYoung(long address) {
        return false;
    }

    /** For the verifier: whether an object may begin here, in space that is allocated and not reclaimed. */
    boolean contains(long address);

    /** For the verifier: the collector's own invariant that a reachable reference breaks, or null. */
    default @Nullable String checkSlot(long slot, long target) {
        return null;
    }

    /** For the verifier: checks the collector's own structures, and throws if they are broken. */
    default void verify() {}

    /** Ends the collector's threads. */
    @Override
    default void close() {}
}
