package dev.heaplab.contract;

import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.contract.Action.Verb;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.plugin.Sizes;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Rounds of random scripts on eight mutators that share objects, each round on a new heap of a random variant. */
public final class Soak {
    private static final int MUTATORS = 8;
    private static final int MAX_ACTIONS_PER_MUTATOR = 400;

    private final List<Variant> variants;
    private final Tally covered = new Tally();

    public Soak(Matrix matrix) {
        this.variants = matrix.whole();
    }

    /** Gives each soak its turn, round by round, until the time is up and each has had one. */
    public static void run(List<Soak> soaks, Duration duration, long seed) {
        long deadline = System.nanoTime() + duration.toNanos();
        for (long round = seed; round == seed || System.nanoTime() - deadline < 0; round++) {
            for (Soak soak : soaks) {
                soak.round(round);
            }
        }
    }

    /** Runs one round, which throws at a fault or a hang. The seed fixes all but the order in which threads run. */
    private void round(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Variant variant = variants.get(random.nextInt(variants.size()));
        long maxBytes = random.nextInt(40) == 0 ? 32 * MIB : (256 * KIB) << random.nextInt(5);
        HeapConfig config = variant.config(maxBytes).minBytes(random.nextBoolean() ? maxBytes : maxBytes / 4);
        int ballastNodes = random.nextInt((int) Math.min(maxBytes / 160, 50_000));
        Set<Verb> verbs = someVerbs(random);
        List<List<Action>> scripts = IntStream.range(0, MUTATORS)
                .mapToObj(_ -> Action.random(random)
                        .filter(action -> verbs.contains(action.verb()))
                        .limit(random.nextInt(MAX_ACTIONS_PER_MUTATOR))
                        .toList())
                .toList();
        try {
            Tally tally = ShadowHeap.check(config, actor -> {
                addBallast(actor, ballastNodes);
                Script.runTogether(actor, scripts);
            });
            tally.counts().forEach(covered::add);
            covered.add("rounds", 1);
        } catch (RuntimeException | Error e) {
            throw new AssertionError(
                    "with seed %d, %s in %s: %s".formatted(seed, variant, Sizes.format(maxBytes), e.getMessage()), e);
        }
    }

    /** The collector's name, and what its rounds have covered. */
    @Override
    public String toString() {
        return variants.getFirst().collector().name() + " " + covered.counts();
    }

    /** Leaving verbs out reaches states that an even mix never does; above all, cycles that no request cuts short. */
    private static Set<Verb> someVerbs(SplittableRandom random) {
        Set<Verb> verbs = EnumSet.of(Verb.CREATE);
        for (Verb verb : Verb.values()) {
            boolean collects = verb == Verb.COLLECT || verb == Verb.COLLECT_YOUNG;
            if (random.nextInt(10) < (collects ? 3 : 8)) {
                verbs.add(verb);
            }
        }
        return verbs;
    }

    /** Many short lists, which give parallel workers enough to share. */
    private static void addBallast(Actor actor, int nodes) {
        ShadowObject lists = actor.slot(0).keep(actor.create(Specimen.REFS, nodes / 50));
        for (int index = 0; index < lists.size(); index++) {
            actor.prepend(actor.slot(1), 50);
            actor.store(lists, index, actor.slot(1).get(), Way.PLAIN);
            actor.slot(1).set(null);
        }
    }
}
