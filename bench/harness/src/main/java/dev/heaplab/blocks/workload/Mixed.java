package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/**
 * Follows the pattern of mimalloc's mstress. In a round, each of a set of new threads allocates long-lived blocks as it
 * goes, replaces short-lived ones at random, and frees all that it holds when it exits.
 */
public final class Mixed extends AllocatorWorkload {
    private static final Parameter<Integer> ROUNDS = Parameter.count("rounds", 4, 1, 1_000_000, "the sets of threads");
    private static final Parameter<Integer> STEPS = Replacement.stepsParameter(100_000);
    private static final Parameter<Integer> SLOTS =
            Parameter.count("slots", 500, 1, Layout.MAX_SLOTS, "the short-lived blocks that each thread holds");
    private static final Parameter<Integer> RETAINED =
            Parameter.count("retained", 2500, 1, Layout.MAX_SLOTS, "the long-lived blocks of each thread");
    private static final Parameter<Integer> SHARED =
            Parameter.count("shared", 1000, 1, Layout.MAX_SLOTS, "the slots through which threads swap blocks");
    private static final Parameter<Long> SHORT_SIZE =
            Parameter.size("short-size", 128, 8, 64 * Sizes.KIB, "the largest ordinary short-lived block");
    private static final Parameter<Long> LONG_SIZE =
            Parameter.size("long-size", 512, 8, 64 * Sizes.KIB, "the largest ordinary long-lived block");
    private static final Parameter<Double> OUTSIZED =
            Parameter.real("outsized", 0.02, 0, 1, "the share of blocks that are 100 to 10,000 times larger");
    private static final Parameter<Integer> SWAP_EVERY =
            Parameter.count("swap-every", 4, 1, Integer.MAX_VALUE, "one step in this many also swaps a block");

    private static final SizeRange OUTSIZE_FACTORS = new SizeRange(100, 10_000);

    /** The mark of a block in a shared slot. */
    private static final byte IN_TRANSIT = 0x5A;

    @Override
    public String description() {
        return "Rounds of new threads with short-lived, long-lived, outsized and swapped blocks: all at once.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(ROUNDS, STEPS, SLOTS, RETAINED, SHARED, SHORT_SIZE, LONG_SIZE, OUTSIZED, SWAP_EVERY);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        return new Rounds(threads, seed, settings);
    }

    private static ToIntFunction<RandomGenerator> sizes(long largest, double outsized) {
        var ordinary = new SizeRange(8, (int) largest);
        return random ->
                ordinary.uniform(random) * (random.nextDouble() < outsized ? OUTSIZE_FACTORS.inverseSquare(random) : 1);
    }

    private static final class Rounds implements Pattern {
        private final int rounds;
        private final int steps;
        private final int shortLived;
        private final int swapEvery;
        /** Each thread's short-lived slots, then its long-lived ones. The shared slots follow the last thread's. */
        private final Layout layout;

        private final int[] sharedSizes;
        private final Script[] scripts;

        /** One thread's choices. */
        @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
        private record Script(Draws replacements, int[] retainedSizes, int[] sharedSlots) {}

        Rounds(int threads, long seed, Settings settings) {
            rounds = settings.get(ROUNDS);
            steps = settings.get(STEPS);
            shortLived = settings.get(SLOTS);
            swapEvery = settings.get(SWAP_EVERY);
            layout = new Layout(threads, shortLived + settings.get(RETAINED));
            var shortSizes = sizes(settings.get(SHORT_SIZE), settings.get(OUTSIZED));
            var longSizes = sizes(settings.get(LONG_SIZE), settings.get(OUTSIZED));
            var random = new SplittableRandom(seed);
            sharedSizes = Draws.sizes(settings.get(SHARED), random, shortSizes);
            scripts = new Script[threads];
            for (int thread = 0; thread < threads; thread++) {
                scripts[thread] = new Script(
                        new Draws(layout.first(thread), shortLived, steps, random, shortSizes),
                        Draws.sizes(settings.get(RETAINED), random, longSizes),
                        random.ints(Player.SHARED_DRAWS, layout.slots(), slots())
                                .toArray());
            }
        }

        @Override
        public int slots() {
            return layout.slots() + sharedSizes.length;
        }

        @Override
        public void prepare(Crew crew) {
            crew.mainForEach((thread, blocks) -> {
                for (int i = thread; i < sharedSizes.length; i += crew.threads()) {
                    blocks.allocate(layout.slots() + i, sharedSizes[i]);
                    blocks.mark(layout.slots() + i, IN_TRANSIT);
                }
                return 0;
            });
        }

        @Override
        public long iterate(Crew crew) {
            long ops = 0;
            for (int round = 0; round < rounds; round++) {
                ops += crew.eachOnNewThreads(1, (thread, blocks) -> {
                    Script script = scripts[thread];
                    script.replacements().populate(blocks);
                    script.replacements().run(crew, blocks, steps, new Player(script, layout.first(thread)));
                    Runs.free(blocks, layout.first(thread), layout.slotsEach());
                    return 2L * (steps + (long) layout.slotsEach());
                });
            }
            return ops;
        }

        /** One thread's progress through a round. */
        private final class Player implements Draws.Steps {
            static final int SHARED_DRAWS = 1 << 14;

            private final Script script;
            private final int firstRetained;
            private long stepsDone;
            private int retained;
            private int swaps;
            private int untilSwap = swapEvery;

            Player(Script script, int firstSlot) {
                this.script = script;
                this.firstRetained = firstSlot + shortLived;
            }

            @Override
            public void take(Blocks blocks, long[] draws, int from, int to) {
                for (int i = from; i < to; i++) {
                    int slot = Draws.slot(draws[i]);
                    blocks.freeMarked(slot);
                    blocks.allocate(slot, Draws.size(draws[i]));
                    if (--untilSwap == 0) {
                        untilSwap = swapEvery;
                        blocks.mark(slot, IN_TRANSIT);
                        blocks.exchange(slot, script.sharedSlots()[swaps++ & (SHARED_DRAWS - 1)]);
                        blocks.expect(slot, IN_TRANSIT);
                    }
                    blocks.mark(slot, (byte) slot);
                }
                stepsDone += to - from;
                retainUpTo(blocks, (int) (script.retainedSizes().length * stepsDone / steps));
            }

            private void retainUpTo(Blocks blocks, int count) {
                for (; retained < count; retained++) {
                    blocks.allocateMarked(firstRetained + retained, script.retainedSizes()[retained]);
                }
            }
        }
    }
}
