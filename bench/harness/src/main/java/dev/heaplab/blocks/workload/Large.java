package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;

/** Follows the pattern of mimalloc-bench's malloc-large. The threads share the blocks and the steps out. */
public final class Large extends AllocatorWorkload {
    private static final Parameter<Integer> BLOCKS =
            Parameter.count("blocks", 20, 1, Layout.MAX_SLOTS, "the blocks that all threads hold together");
    private static final Parameter<Integer> STEPS =
            Parameter.count("steps", 40, 1, Integer.MAX_VALUE, "the replacements that all threads make together");
    private static final Parameter<Long> MIN_SIZE = SizeRange.smallest(5 * Sizes.MIB);
    private static final Parameter<Long> MAX_SIZE = SizeRange.largest(25 * Sizes.MIB);

    @Override
    public String description() {
        return "Replaces a few zeroed blocks of many megabytes at random: page reuse.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(BLOCKS, STEPS, MIN_SIZE, MAX_SIZE);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        var layout = new Layout(threads, Math.ceilDiv(settings.get(BLOCKS), threads));
        int steps = Math.ceilDiv(settings.get(STEPS), threads);
        Draws[] draws = Draws.of(layout, steps, seed, SizeRange.of(settings, MIN_SIZE, MAX_SIZE)::uniform);
        return new Replacement(layout, draws, steps, Large::replace);
    }

    private static void replace(Blocks blocks, long[] draws, int from, int to) {
        for (int i = from; i < to; i++) {
            int slot = Draws.slot(draws[i]);
            long size = Draws.size(draws[i]);
            blocks.freeMarked(slot);
            blocks.allocateZeroed(slot, size);
            blocks.expect(slot, (byte) 0);
            blocks.fill(slot, size, (byte) slot);
        }
    }
}
