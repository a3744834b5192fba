package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/**
 * One thread's random choices of a slot and a size, drawn ahead of timing. A long run goes round them: there are too
 * many for a branch predictor to learn, and few enough to stay in cache.
 */
final class Draws {
    /** Takes the steps of a stretch of draws. */
    @FunctionalInterface
    interface Steps {
        void take(Blocks blocks, long[] draws, int from, int to);
    }

    private static final int FEWEST = 1 << 16;
    private static final int DRAWS_PER_SLOT = 4;

    /** Short, so that a failure elsewhere is soon seen, and the JIT compiles the steps as a whole method early on. */
    private static final int STRETCH = 512;

    private final long[] draws;
    private final int[] firstSizes;
    private final int firstSlot;

    Draws(int firstSlot, int slots, long steps, RandomGenerator random, ToIntFunction<RandomGenerator> sizes) {
        this.firstSlot = firstSlot;
        this.firstSizes = sizes(slots, random, sizes);
        this.draws = new long[(int) Math.min(steps, Math.max(FEWEST, (long) DRAWS_PER_SLOT * slots))];
        for (int i = 0; i < draws.length; i++) {
            draws[i] = ((long) sizes.applyAsInt(random) << Integer.SIZE) | (firstSlot + random.nextInt(slots));
        }
    }

    /** Draws for each thread, among its own slots. */
    static Draws[] of(Layout layout, long steps, long seed, ToIntFunction<RandomGenerator> sizes) {
        var random = new SplittableRandom(seed);
        var all = new Draws[layout.runs()];
        for (int thread = 0; thread < all.length; thread++) {
            all[thread] = new Draws(layout.first(thread), layout.slotsEach(), steps, random.split(), sizes);
        }
        return all;
    }

    static int[] sizes(int count, RandomGenerator random, ToIntFunction<RandomGenerator> sizes) {
        var drawn = new int[count];
        Arrays.setAll(drawn, _ -> sizes.applyAsInt(random));
        return drawn;
    }

    static int slot(long draw) {
        return (int) draw;
    }

    static long size(long draw) {
        return draw >>> Integer.SIZE;
    }

    /** Puts a marked block in every slot, and returns how many. */
    long populate(Blocks blocks) {
        for (int i = 0; i < firstSizes.length; i++) {
            blocks.allocateMarked(firstSlot + i, firstSizes[i]);
        }
        return firstSizes.length;
    }

    void run(Crew crew, Blocks blocks, long count, Steps steps) {
        int from = 0;
        for (long left = count; left > 0; ) {
            int to = from + (int) Math.min(left, Math.min(STRETCH, draws.length - from));
            steps.take(blocks, draws, from, to);
            crew.checkpoint();
            left -= to - from;
            from = to == draws.length ? 0 : to;
        }
    }
}
