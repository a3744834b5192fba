package dev.heaplab.gc.generational;

import dev.heaplab.gc.trace.Evacuator;

/** Sizes the young generation of one heap, and sets its tenuring age. Called during pauses. */
public interface NurseryPolicy {
    /**
     * One young collection.
     *
     * @param edenBytes what mutators had allocated since the one before
     * @param survival what survived, by age
     */
    record Observation(long edenBytes, Evacuator.Survival survival, long pauseNanos) {}

    /**
     * What there is to plan with.
     *
     * @param freeBytes for eden, for the next survivors, and for what the next collection promotes
     * @param survivorBytes what the last collection left in the young generation
     * @param oldBytes what the old generation holds
     * @param pauseGoalNanos what the collector would like young pauses to stay under, or {@code Long.MAX_VALUE}
     */
    record Room(long capacityBytes, long freeBytes, long survivorBytes, long oldBytes, long pauseGoalNanos) {}

    /**
     * The young generation until the next collection. It is scaled down if it does not fit.
     *
     * @param survivorBytes the space that the next collection copies to; what does not fit is promoted
     * @param tenuringAge objects that have survived this many collections are promoted by the next
     * @param thenFull whether a full eden should lead straight to a full collection, which needs no room to copy to; a
     *     concurrent collector does not follow this
     */
    record Plan(long edenBytes, long survivorBytes, int tenuringAge, boolean thenFull) {
        public Plan(long edenBytes, long survivorBytes, int tenuringAge) {
            this(edenBytes, survivorBytes, tenuringAge, false);
        }
    }

    /** A full collection has emptied the young generation. Of all that is live, so much came from so large an eden. */
    default void observeFull(long liveBytes, long edenBytes, long edenSurvivorBytes) {}

    default void observe(Observation collection) {}

    /** Called at the start and after every pause, sometimes twice. */
    Plan plan(Room room);
}
