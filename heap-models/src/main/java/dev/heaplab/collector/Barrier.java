package dev.heaplab.collector;

/**
 * Code that runs inside mutators' reference accesses: plain, volatile, compare-and-set and each element of a bulk copy.
 * It runs on the mutator's thread, with no safepoint between the access and the hook. Roots have no barrier. All
 * mutators share one instance, and call it at once.
 */
public interface Barrier {
    Barrier NONE = new Barrier() {
        @Override
        public boolean needsOldRef() {
            return false;
        }
    };

    /** If not, {@link #onWrite} may be given null for it. That only spares the JIT some work. */
    default boolean needsOldRef() {
        return true;
    }

    /**
     * A slot of the object at {@code holder} was just written. If threads race on the slot with plain writes, two of
     * them may see the same {@code oldRef}.
     */
    default void onWrite(MutatorContext mutator, long holder, long slot, int oldRef, int newRef) {}

    /** A slot was just read. Returns the reference that the mutator gets. */
    default int onRead(MutatorContext mutator, long holder, long slot, int ref) {
        return ref;
    }

    /** A weak or soft reference gave the mutator {@code ref}, which is now strongly reachable again. */
    default void onWeakRead(MutatorContext mutator, int ref) {}
}
