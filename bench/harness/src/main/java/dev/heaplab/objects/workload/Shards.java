package dev.heaplab.objects.workload;

import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;

/** The parts into which a workload's data is split, so that its result does not depend on the number of threads. */
final class Shards {
    static final Parameter<Integer> COUNT =
            Parameter.count("shards", 8, 1, 1024, "separate structures, each used by one thread");

    private Shards() {}

    static int count(Settings settings, int threads) {
        int shards = settings.get(COUNT);
        if (threads > shards) {
            throw new ConfigurationException("%d threads need as many shards, and there are %d. Add --set shards=%1$d."
                    .formatted(threads, shards));
        }
        return shards;
    }
}
