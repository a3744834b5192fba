package dev.heaplab.gc.nursery;

import dev.heaplab.gc.generational.NurseryPolicy;
import dev.heaplab.gc.generational.NurseryPolicyPlugin;
import dev.heaplab.gc.trace.Evacuator;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Gives eden all the free space but a reserve for as much as has survived lately, or as much as a pause goal allows.
 * Objects are promoted from the age at which they have stopped dying.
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
        private static final double RESERVE_MARGIN = 1.25;
        private static final double PEAK_DECAY = 0.95;
        private static final int MIN_RESERVE_FRACTION = 16;
        /** A cohort of which this share survives again has stopped dying. */
        private static final double LONG_LIVED = 0.8;

        private static final int MAX_COLLECTIONS_BETWEEN_PROBES = 16;
        private static final long FIRST_PACED_EDEN_BYTES = 4 * Sizes.MIB;
        private static final long MIN_PACED_EDEN_BYTES = 256 * Sizes.KIB;

        private final long ownGoalNanos;
        /** The most that a recent collection copied; unknown at first. */
        private double peakCopiedBytes = Double.POSITIVE_INFINITY;
        /** The survivor space's contents, by the age that they had before their last copy. */
        private List<Long> cohorts = Collections.nCopies(MarkWord.MAX_AGE + 1, 0L);

        private int tenuringAge = MarkWord.MAX_AGE;
        /** While everything is promoted at once, no cohort can be watched; so now and then one is kept back. */
        private int collectionsUntilProbe;

        private int probeInterval = 1;
        private long goalNanos = Long.MAX_VALUE;
        private double pacedEdenBytes = FIRST_PACED_EDEN_BYTES;

        Policy(long ownGoalNanos) {
            this.ownGoalNanos = ownGoalNanos;
        }

        @Override
        public void observe(Observation collection) {
            Evacuator.Survival survival = collection.survival();
            double copied = survival.complete() ? survival.copiedBytes() : 2.0 * survival.copiedBytes();
            double decayed = Double.isInfinite(peakCopiedBytes) ? 2 * copied : PEAK_DECAY * peakCopiedBytes;
            peakCopiedBytes = Math.max(copied, decayed);
            chooseTenuringAge(survival);
            cohorts = survival.agedBytes();
            double fitting = (double) collection.edenBytes() * goalNanos / Math.max(1, collection.pauseNanos());
            if (fitting < pacedEdenBytes && collection.pauseNanos() > goalNanos) {
                pacedEdenBytes = Math.max(MIN_PACED_EDEN_BYTES, Math.max(fitting, pacedEdenBytes / 2));
            } else if (collection.edenBytes() > pacedEdenBytes / 2) {
                pacedEdenBytes = Math.max(pacedEdenBytes, Math.min(fitting, 1.25 * pacedEdenBytes));
            }
        }

        @Override
        public Plan plan(Room room) {
            goalNanos = ownGoalNanos > 0 ? ownGoalNanos : room.pauseGoalNanos();
            long free = room.freeBytes();
            long reserve = Math.clamp((long) (RESERVE_MARGIN * peakCopiedBytes), free / MIN_RESERVE_FRACTION, free / 2);
            long eden = goalNanos == Long.MAX_VALUE ? free - reserve : Math.min(free - reserve, (long) pacedEdenBytes);
            long dueForPromotion = cohorts.subList(Math.max(0, tenuringAge - 1), cohorts.size()).stream()
                    .mapToLong(Long::longValue)
                    .sum();
            return new Plan(eden, Math.clamp(reserve - dueForPromotion, 0, eden) * 7 / 8, tenuringAge);
        }

        private void chooseTenuringAge(Evacuator.Survival survival) {
            if (tenuringAge == 0) {
                tenuringAge = --collectionsUntilProbe > 0 ? 0 : 1;
                return;
            }
            for (int age = 1; age <= MarkWord.MAX_AGE; age++) {
                long before = cohorts.get(age - 1);
                long after =
                        survival.agedBytes().get(age) + survival.tenuredBytes().get(age);
                if (before > 0 && after >= LONG_LIVED * before) {
                    tenuringAge = age - 1;
                    collectionsUntilProbe = probeInterval;
                    probeInterval = age == 1 ? Math.min(2 * probeInterval, MAX_COLLECTIONS_BETWEEN_PROBES) : 1;
                    return;
                }
            }
            if (cohorts.getFirst() > 0) {
                tenuringAge = Math.min(tenuringAge + 1, MarkWord.MAX_AGE);
                probeInterval = 1;
            }
        }
    }
}
