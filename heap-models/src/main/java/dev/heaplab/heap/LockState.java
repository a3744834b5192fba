package dev.heaplab.heap;

/** What an object's header says of its lock. */
public enum LockState {
    UNLOCKED,
    /** Not held, and the next mutator to lock it gets the bias. */
    BIASABLE,
    /** Reserved for one mutator, which may or may not hold it. */
    BIASED,
    /** Held, and nobody waits. */
    THIN,
    /** Some mutator waits for the lock or for a notification, in a monitor. */
    INFLATED
}
