package dev.heaplab.gc.nursery;

import dev.heaplab.gc.trace.Evacuator;
import dev.heaplab.layout.MarkWord;
import java.util.Collections;
import java.util.List;

/** Finds the age at which objects stop dying, by following each cohort from one collection to the next. */
final class Tenuring {
    /** A cohort of which this share survives again has stopped dying. */
    private static final double LONG_LIVED = 0.8;

    private static final int MAX_COLLECTIONS_BETWEEN_PROBES = 16;
    private static final List<Long> NO_COHORTS = Collections.nCopies(MarkWord.MAX_AGE + 1, 0L);

    /** The survivor space's contents, by the age that they had before their last copy. */
    private List<Long> cohorts = NO_COHORTS;

    private int age = MarkWord.MAX_AGE;
    /** While everything is promoted at once, no cohort can be watched; so now and then one is kept back. */
    private int collectionsUntilProbe;

    private int probeInterval;

    int age() {
        return age;
    }

    /** The survivors that the next collection promotes, if they live. */
    long dueBytes() {
        return cohorts.subList(Math.max(0, age - 1), cohorts.size()).stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    void forgetCohorts() {
        cohorts = NO_COHORTS;
    }

    void observe(Evacuator.Survival survival) {
        if (age == 0) {
            age = --collectionsUntilProbe > 0 ? 0 : 1;
        } else if (survival.complete()) {
            choose(survival);
        }
        cohorts = survival.agedBytes();
    }

    private void choose(Evacuator.Survival survival) {
        int stable = 1;
        while (stable <= MarkWord.MAX_AGE && !hasStoppedDying(stable, survival)) {
            stable++;
        }
        if (stable == 1 && age == 1) {
            // Twice in a row nearly all that survived once survived again, so even that first copy is wasted.
            age = 0;
            probeInterval = Math.clamp(2L * probeInterval, 1, MAX_COLLECTIONS_BETWEEN_PROBES);
            collectionsUntilProbe = probeInterval;
        } else if (stable <= MarkWord.MAX_AGE) {
            age = Math.max(1, stable - 1);
        } else if (cohorts.getFirst() > 0) {
            age = Math.min(age + 1, MarkWord.MAX_AGE);
            probeInterval = 0;
        }
    }

    private boolean hasStoppedDying(int cohortAge, Evacuator.Survival survival) {
        long before = cohorts.get(cohortAge - 1);
        long after =
                survival.agedBytes().get(cohortAge) + survival.tenuredBytes().get(cohortAge);
        return before > 0 && after >= LONG_LIVED * before;
    }
}
