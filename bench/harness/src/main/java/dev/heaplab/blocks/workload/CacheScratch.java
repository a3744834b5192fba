package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.lang.invoke.VarHandle;
import java.util.List;

/** Follows the pattern of Hoard's cache-scratch. */
public final class CacheScratch extends AllocatorWorkload {
    private static final Parameter<Long> SIZE = Parameter.size("size", 1, 1, Sizes.GIB, "the size of a block");
    private static final Parameter<Integer> ROUNDS =
            Parameter.count("rounds", 1000, 1, Integer.MAX_VALUE, "the blocks that each thread allocates in turn");
    private static final Parameter<Integer> WRITES =
            Parameter.count("writes", 4000, 1, 100_000_000, "how often each block is read and written");

    @Override
    public String description() {
        return "Threads free neighbouring tiny blocks, then allocate and write their own: false sharing.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SIZE, ROUNDS, WRITES);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        var layout = new Layout(threads, 1);
        long size = settings.get(SIZE);
        int rounds = settings.get(ROUNDS);
        int writes = settings.get(WRITES);
        return new Pattern() {
            @Override
            public int slots() {
                return layout.slots();
            }

            @Override
            public void prepare(Crew crew) {
                crew.mainForEach((thread, blocks) -> {
                    blocks.allocateMarked(layout.first(thread), size);
                    return 1;
                });
            }

            @Override
            public long iterate(Crew crew) {
                return crew.each((thread, blocks) -> {
                    int slot = layout.first(thread);
                    blocks.freeMarked(slot);
                    for (int round = 0; round < rounds; round++) {
                        blocks.allocateMarked(slot, size);
                        scratch(blocks, slot, writes);
                        blocks.free(slot);
                        crew.checkpoint();
                    }
                    return 1 + 2L * rounds;
                });
            }
        };
    }

    private static void scratch(Blocks blocks, int slot, int writes) {
        for (int i = 0; i < writes; i++) {
            blocks.mark(slot, (byte) (blocks.mark(slot) + 1));
            VarHandle.releaseFence(); // Keeps the JIT from merging the writes into one.
        }
        blocks.expect(slot, (byte) (slot + writes));
    }
}
