package dev.heaplab.gc.nursery;

import dev.heaplab.gc.generational.NurseryPolicy;
import dev.heaplab.gc.generational.NurseryPolicyPlugin;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Gives eden all the free space but a reserve for as much as has survived lately. Under a pause goal, eden is no larger
 * than that allows. Without one, the policy counts bytes and never time, and turns to a full collection as soon as one
 * more young collection would cost more for each byte that it frees than the cycle has so far.
 */
public final class Adaptive implements NurseryPolicyPlugin {
    private static final Parameter<Integer> PAUSE_GOAL = Parameter.count(
            "nursery.pause-goal", 0, 0, 1_000_000, "milliseconds for a young pause; 0 leaves it to the collector");

    @Override
    public String description() {
        return "follows survival by age, and pause times";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(PAUSE_GOAL);
    }

    @Override
    public NurseryPolicy create(Settings settings) {
        return new Policy(TimeUnit.MILLISECONDS.toNanos(settings.get(PAUSE_GOAL)));
    }

    private static final class Policy implements NurseryPolicy {
        private static final double RESERVE_MARGIN = 1.2;
        private static final int MIN_RESERVE_FRACTION = 16;
        private static final double PEAK_DECAY = 0.93;
        private static final double NEWEST_WEIGHT = 0.3;
        /** Marking and sliding a byte costs about this many times as much as copying one. */
        private static final double FULL_COST = 1.2;

        private static final long FIRST_PACED_EDEN_BYTES = 4 * Sizes.MIB;
        private static final long MIN_PACED_EDEN_BYTES = 256 * Sizes.KIB;

        private final long ownGoalNanos;
        private final Tenuring tenuring = new Tenuring();
        private boolean observed;
        private boolean plannedFull;
        private double peakCopiedBytes;
        private double meanCopiedBytes;
        private double meanPromotedBytes;
        /** Since the last full collection. */
        private long cycleCopiedBytes;

        private long cycleAllocatedBytes;
        private long liveBytes = -1;
        private long goalNanos = Long.MAX_VALUE;
        private double pacedEdenBytes = FIRST_PACED_EDEN_BYTES;

        Policy(long ownGoalNanos) {
            this.ownGoalNanos = ownGoalNanos;
        }

        @Override
        public void observe(Observation collection) {
            // A collection that ran out of room would have copied more.
            long copied = collection.survival().copiedBytes();
            learn(
                    collection.survival().complete() ? copied : copied + copied / 2,
                    collection.survival().promotedBytes());
            cycleCopiedBytes += collection.survival().copiedBytes();
            cycleAllocatedBytes += collection.edenBytes();
            tenuring.observe(collection.survival());
            pace(collection);
        }

        @Override
        public void observeFull(long live, long edenBytes, long edenSurvivorBytes) {
            if (plannedFull) {
                learn(edenSurvivorBytes, 0);
            }
            liveBytes = live;
            cycleCopiedBytes = 0;
            cycleAllocatedBytes = 0;
            tenuring.forgetCohorts();
        }

        @Override
        public Plan plan(Room room) {
            goalNanos = ownGoalNanos > 0 ? ownGoalNanos : room.pauseGoalNanos();
            long free = room.freeBytes();
            long enoughForAll = Math.min(free, (free + room.survivorBytes()) / 2);
            long expected = observed ? (long) (RESERVE_MARGIN * peakCopiedBytes) : free;
            long reserve = Math.clamp(expected, free / MIN_RESERVE_FRACTION, enoughForAll);
            long eden = free - reserve;
            plannedFull = goalNanos == Long.MAX_VALUE && observed && !isYoungCollectionWorthIt(room, eden);
            if (plannedFull) {
                return new Plan(free, 0, 0, true);
            }
            if (goalNanos != Long.MAX_VALUE) {
                eden = Math.min(eden, (long) pacedEdenBytes);
            }
            long survivor = Math.clamp(reserve - tenuring.dueBytes(), 0, eden + room.survivorBytes());
            return new Plan(eden, survivor - survivor / 8, tenuring.age());
        }

        private void learn(long copiedBytes, long promotedBytes) {
            double weight = observed ? NEWEST_WEIGHT : 1;
            peakCopiedBytes =
                    Math.max((double) copiedBytes, observed ? PEAK_DECAY * peakCopiedBytes : 1.5 * copiedBytes);
            meanCopiedBytes += weight * (copiedBytes - meanCopiedBytes);
            meanPromotedBytes += weight * (promotedBytes - meanPromotedBytes);
            observed = true;
        }

        private boolean isYoungCollectionWorthIt(Room room, long edenBytes) {
            double copied = Math.min(meanCopiedBytes, (double) (edenBytes + room.survivorBytes()));
            double grown = Math.min(copied, Math.max(meanPromotedBytes, copied - room.survivorBytes()));
            double live = liveBytes >= 0 ? liveBytes : room.oldBytes() + room.survivorBytes();
            double cycleCost = cycleCopiedBytes + FULL_COST * Math.max(live, copied);
            return copied * (cycleAllocatedBytes + room.freeBytes()) < cycleCost * (edenBytes - grown);
        }

        private void pace(Observation collection) {
            double fitting = (double) collection.edenBytes() * goalNanos / Math.max(1, collection.pauseNanos());
            if (fitting < pacedEdenBytes && collection.pauseNanos() > goalNanos) {
                pacedEdenBytes = Math.max(MIN_PACED_EDEN_BYTES, Math.max(fitting, pacedEdenBytes / 2));
            } else if (collection.edenBytes() > pacedEdenBytes / 2) {
                pacedEdenBytes = Math.max(pacedEdenBytes, Math.min(fitting, 1.25 * pacedEdenBytes));
            }
        }
    }
}
