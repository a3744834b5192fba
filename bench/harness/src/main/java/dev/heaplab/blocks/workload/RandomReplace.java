package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;

/** Follows the pattern of glibc's bench-malloc-thread. */
public final class RandomReplace extends AllocatorWorkload {
    private static final Parameter<Integer> SLOTS = Replacement.slotsParameter(1024);
    private static final Parameter<Integer> STEPS = Replacement.stepsParameter(500_000);
    private static final Parameter<Long> MIN_SIZE = SizeRange.smallest(4);
    private static final Parameter<Long> MAX_SIZE = SizeRange.largest(32 * Sizes.KIB);

    @Override
    public String description() {
        return "Frees a random private block, allocates one of a random size and fills it: size classes.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SLOTS, STEPS, MIN_SIZE, MAX_SIZE);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        var layout = new Layout(threads, settings.get(SLOTS));
        int steps = settings.get(STEPS);
        Draws[] draws = Draws.of(layout, steps, seed, SizeRange.of(settings, MIN_SIZE, MAX_SIZE)::inverseSquare);
        return new Replacement(layout, draws, steps, RandomReplace::replace);
    }

    private static void replace(Blocks blocks, long[] draws, int from, int to) {
        for (int i = from; i < to; i++) {
            int slot = Draws.slot(draws[i]);
            long size = Draws.size(draws[i]);
            blocks.freeMarked(slot);
            blocks.allocate(slot, size);
            blocks.fill(slot, size, (byte) slot);
        }
    }
}
