package dev.heaplab.gc.nursery;

import dev.heaplab.gc.generational.NurseryPolicy;
import dev.heaplab.gc.generational.NurseryPolicyPlugin;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;

/** HotSpot's default proportions, whatever survives. */
public final class Fixed implements NurseryPolicyPlugin {
    private static final int HEAP_FRACTION = 3;
    private static final Parameter<Integer> SURVIVOR_RATIO =
            Parameter.count("nursery.survivor-ratio", 8, 1, 1024, "eden's size in survivor spaces");

    @Override
    public String description() {
        return "a third of the heap, in fixed proportions";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(SURVIVOR_RATIO);
    }

    @Override
    public NurseryPolicy create(Settings settings) {
        int ratio = settings.get(SURVIVOR_RATIO);
        return room -> {
            long survivorBytes = room.capacityBytes() / HEAP_FRACTION / (ratio + 2);
            return new NurseryPolicy.Plan(ratio * survivorBytes, survivorBytes, MarkWord.MAX_AGE);
        };
    }
}
