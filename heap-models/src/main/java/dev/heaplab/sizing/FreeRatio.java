package dev.heaplab.sizing;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;

/** Keeps the free share of the heap between two bounds, as HotSpot's MinHeapFreeRatio and MaxHeapFreeRatio do. */
public final class FreeRatio implements SizingPolicyPlugin {
    private static final Parameter<Double> MIN_FREE =
            Parameter.real("sizing.min-free", 0.6, 0, 0.99, "grow until this share of the heap is free");
    private static final Parameter<Double> MAX_FREE =
            Parameter.real("sizing.max-free", 0.8, 0, 0.99, "shrink until at most this share is free");

    @Override
    public String description() {
        return "keeps the free share of the heap between two bounds";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(MIN_FREE, MAX_FREE);
    }

    @Override
    public SizingPolicy create(Settings settings) {
        double minFree = settings.get(MIN_FREE);
        double maxFree = settings.get(MAX_FREE);
        if (minFree > maxFree) {
            throw new ConfigurationException(
                    "sizing.min-free (%s) is above sizing.max-free (%s). Set both.".formatted(minFree, maxFree));
        }
        return seen -> Math.clamp(seen.capacityBytes(), (long) (seen.liveBytes() / (1 - minFree)), (long)
                (seen.liveBytes() / (1 - maxFree)));
    }
}
