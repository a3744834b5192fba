package dev.heaplab.sizing;

/** Chooses a heap's capacity after each collection that finds out what is live. Called during the pause. */
@FunctionalInterface
public interface SizingPolicy {
    /**
     * What a policy sees.
     *
     * @param liveBytes surviving objects and their handles, and the request that is waiting
     * @param pauseNanos time in pauses since the policy was last asked
     * @param elapsedNanos all time since then
     */
    record Observation(long capacityBytes, long liveBytes, long pauseNanos, long elapsedNanos) {}

    /** The new capacity. The heap keeps it within its bounds, and grows further rather than fail an allocation. */
    long capacityBytes(Observation observation);
}
