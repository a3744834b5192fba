package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.List;

/** Follows the pattern of Hoard's threadtest. */
public final class Threadtest extends AllocatorWorkload {
    private static final Parameter<Integer> BLOCKS =
            Parameter.count("blocks", 30_000, 1, Layout.MAX_SLOTS, "the blocks that all threads allocate in a round");
    private static final Parameter<Long> SIZE = Parameter.size("size", 8, 1, Sizes.GIB, "the size of a block");
    private static final Parameter<Integer> ROUNDS =
            Parameter.count("rounds", 40, 1, Integer.MAX_VALUE, "how often the blocks are allocated and freed");

    @Override
    public String description() {
        return "Each thread allocates many small blocks and frees them in order: the bare fast path.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(BLOCKS, SIZE, ROUNDS);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        var layout = new Layout(threads, Math.ceilDiv(settings.get(BLOCKS), threads));
        long size = settings.get(SIZE);
        int rounds = settings.get(ROUNDS);
        return new Pattern() {
            @Override
            public int slots() {
                return layout.slots();
            }

            @Override
            public long iterate(Crew crew) {
                return crew.each((thread, blocks) -> {
                    for (int round = 0; round < rounds; round++) {
                        Runs.allocate(blocks, layout.first(thread), layout.slotsEach(), size);
                        Runs.free(blocks, layout.first(thread), layout.slotsEach());
                        crew.checkpoint();
                    }
                    return 2L * rounds * layout.slotsEach();
                });
            }
        };
    }
}
