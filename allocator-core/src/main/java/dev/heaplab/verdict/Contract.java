package dev.heaplab.verdict;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** Properties of a plugin. Each is a public method without parameters, whose choices all follow from the seed. */
public abstract class Contract {
    /** How long one check may take before it counts as a hang. */
    public static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("heaplab.patience", 60));

    private static final boolean BRIEF = Boolean.getBoolean("heaplab.brief");

    protected Contract() {}

    /** By default the system property {@code heaplab.seed}, or 1. */
    protected long seed() {
        return Long.getLong("heaplab.seed", 1);
    }

    /** The same numbers for the same seed and purpose, whichever properties ran before. */
    protected final SplittableRandom random(String purpose) {
        return new SplittableRandom(seed() * 31 + purpose.hashCode());
    }

    /** How much to do: the first number under {@code heaplab.brief}, and otherwise the second. */
    protected static int effort(int brief, int usual) {
        return BRIEF ? brief : usual;
    }

    protected static void skipUnless(boolean applies, String reason) {
        if (!applies) {
            throw new TestAbortedException(reason);
        }
    }

    /** Runs a check, and turns whatever it throws into a {@link Counterexample} that names the setting. */
    protected final void check(String setting, Runnable check) {
        Throwable failure = Shrinker.failureOf(check);
        if (failure != null) {
            throw new Counterexample(failure, setting, seed(), 0, 0);
        }
    }

    /**
     * As {@link #check(String, Runnable)}, with the fewest and simplest of the actions that still fail.
     *
     * @param simpler gives the actions to try in place of one; they must not lead back to it
     */
    protected final <A> void check(
            String setting, List<A> actions, Function<A, Stream<A>> simpler, Consumer<List<A>> run) {
        long startNanos = System.nanoTime();
        Throwable failure = Shrinker.failureOf(() -> run.accept(actions));
        if (failure != null) {
            Shrinker<A> shrinker = new Shrinker<>(actions, failure, startNanos, simpler, run);
            shrinker.shrink();
            throw new Counterexample(shrinker.failure(), setting, seed(), shrinker.size(), actions.size());
        }
    }
}
