package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.plugin.Parameter;

/** Each thread fills slots of its own, and then replaces their blocks at random. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Replacement(Layout layout, Draws[] draws, int count, Draws.Steps steps) implements Pattern {
    static Parameter<Integer> slotsParameter(int defaultValue) {
        return Parameter.count("slots", defaultValue, 1, Layout.MAX_SLOTS, "the blocks that each thread holds");
    }

    static Parameter<Integer> stepsParameter(int defaultValue) {
        return Parameter.count("steps", defaultValue, 1, Integer.MAX_VALUE, "the replacements that each thread makes");
    }

    @Override
    public int slots() {
        return layout.slots();
    }

    @Override
    public void prepare(Crew crew) {
        crew.each((thread, blocks) -> draws[thread].populate(blocks));
    }

    @Override
    public long iterate(Crew crew) {
        return crew.each((thread, blocks) -> {
            draws[thread].run(crew, blocks, count, steps);
            return 2L * count;
        });
    }
}
