package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Exhausted;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Allocates until full, as a program does between two collections. A peer is never full, so every subject stops at
 * {@code capacity}, or earlier if its heap is smaller. The reset is not timed.
 */
public final class AllocateOnly extends AllocatorWorkload {
    private static final Parameter<Long> CAPACITY =
            Parameter.size("capacity", 16 * Sizes.MIB, 1, 64 * Sizes.GIB, "the bytes allocated between two resets");
    private static final Parameter<Long> SIZE = Parameter.size("size", 16, 1, Sizes.GIB, "the size of a block");
    private static final Parameter<Double> SKEW =
            Parameter.real("skew", 1, 1, 1000, "how many times as much each thread allocates as the next");

    @Override
    public String description() {
        return "Allocates small blocks until full, resets and repeats: lock against cas against tlab.";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(CAPACITY, SIZE, SKEW);
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        long size = settings.get(SIZE);
        int[] counts = shares(Math.ceilDiv(settings.get(CAPACITY), size), threads, settings.get(SKEW));
        var layout = new Layout(threads, counts[0]);
        return new Pattern() {
            @Override
            public int slots() {
                return layout.slots();
            }

            @Override
            public long iterate(Crew crew) {
                long ops = crew.each((thread, blocks) -> allocate(blocks, layout.first(thread), counts[thread], size));
                if (ops == 0) {
                    throw new Exhausted(size);
                }
                return ops;
            }

            @Override
            public void check(Crew crew) {
                crew.each((thread, blocks) -> {
                    for (int slot = layout.first(thread); blocks.holds(slot); slot++) {
                        blocks.expect(slot, (byte) slot);
                    }
                    return 0;
                });
            }

            @Override
            public boolean endsWithReset() {
                return true;
            }
        };
    }

    private static int[] shares(long blocks, int threads, double skew) {
        double[] weights = IntStream.range(0, threads)
                .mapToDouble(thread -> Math.pow(skew, -thread))
                .toArray();
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights)
                .mapToInt(weight -> (int) Math.ceil(blocks * weight / total))
                .toArray();
    }

    private static long allocate(Blocks blocks, int first, int count, long sizeBytes) {
        try {
            Runs.allocate(blocks, first, count, sizeBytes);
            return count;
        } catch (Exhausted _) {
            return filled(blocks, first, count);
        }
    }

    /** Counts the slots that were filled by bisection, since this is timed. */
    private static int filled(Blocks blocks, int first, int count) {
        int low = 0;
        for (int high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            if (blocks.holds(first + middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
