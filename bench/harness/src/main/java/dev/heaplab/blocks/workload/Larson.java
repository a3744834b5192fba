package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;

/** Follows the pattern of Larson and Krishnan's server benchmark. */
public final class Larson extends AllocatorWorkload {
    private static final Parameter<Integer> SLOTS = Replacement.slotsParameter(5000);
    private static final Parameter<Integer> STEPS = Replacement.stepsParameter(500_000);
    private static final Parameter<Integer> ROUNDS =
            Parameter.count("rounds", 2, 1, 1_000_000, "the threads that hold each set of slots in turn");
    private static final Parameter<Long> MIN_SIZE = SizeRange.smallest(8);
    private static final Parameter<Long> MAX_SIZE = SizeRange.largest(999);

    @Override
    public String description() {
        return "Threads replace blocks at random, hand them to new threads and exit: thread exit, foreign blocks.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SLOTS, STEPS, ROUNDS, MIN_SIZE, MAX_SIZE);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        var layout = new Layout(threads, settings.get(SLOTS));
        int steps = settings.get(STEPS);
        int rounds = settings.get(ROUNDS);
        Draws[] draws = Draws.of(layout, steps, seed, SizeRange.of(settings, MIN_SIZE, MAX_SIZE)::uniform);
        return new Pattern() {
            @Override
            public int slots() {
                return layout.slots();
            }

            @Override
            public void prepare(Crew crew) {
                crew.mainForEach((thread, blocks) -> draws[thread].populate(blocks));
            }

            @Override
            public long iterate(Crew crew) {
                return crew.eachOnNewThreads(rounds, (thread, blocks) -> {
                    draws[thread].run(crew, blocks, steps, Larson::replace);
                    return 2L * steps;
                });
            }
        };
    }

    private static void replace(Blocks blocks, long[] draws, int from, int to) {
        for (int i = from; i < to; i++) {
            int slot = Draws.slot(draws[i]);
            blocks.freeMarked(slot);
            blocks.allocateMarked(slot, Draws.size(draws[i]));
        }
    }
}
