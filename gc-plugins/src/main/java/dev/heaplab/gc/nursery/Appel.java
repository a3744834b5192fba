package dev.heaplab.gc.nursery;

import dev.heaplab.gc.generational.NurseryPolicy;
import dev.heaplab.gc.generational.NurseryPolicyPlugin;
import dev.heaplab.plugin.Settings;

/** Appel's nursery: half of the free space, so that promoting all of it cannot fail. */
public final class Appel implements NurseryPolicyPlugin {
    @Override
    public String description() {
        return "half of the free space, with every survivor promoted";
    }

    @Override
    public NurseryPolicy create(Settings settings) {
        return room -> new NurseryPolicy.Plan(room.freeBytes() / 2, 0, 0);
    }
}
