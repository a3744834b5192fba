import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;
import java.util.SplittableRandom;

/** An allocator workload: each thread keeps its newest blocks, and frees the oldest to make room. */
public final class SlidingWindow extends AllocatorWorkload {
    private static final int STEPS = 200_000;
    private static final Parameter<Integer> WINDOW =
            Parameter.count("window", 1000, 1, STEPS, "the blocks that a thread keeps");

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(WINDOW);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        int window = settings.get(WINDOW);
        int[] sizes = new SplittableRandom(seed).ints(STEPS, 8, 512).toArray();
        return new Pattern() {
            @Override
            public int slots() {
                return threads * window;
            }

            @Override
            public long iterate(Crew crew) {
                return crew.each((thread, blocks) -> {
                    for (int step = 0; step < STEPS; step++) {
                        int slot = thread * window + step % window;
                        if (step >= window) {
                            blocks.freeMarked(slot);
                        }
                        blocks.allocateMarked(slot, sizes[step]);
                    }
                    return 2L * STEPS - window;
                });
            }
        };
    }
}
