package dev.heaplab.collector;

import dev.heaplab.plugin.Plugin;
import java.util.Set;

/** A collector that can be chosen by name. */
public interface CollectorPlugin extends Plugin {
    /** Creates the collector of one heap, or refuses with a {@link dev.heaplab.plugin.ConfigurationException}. */
    Collector create(HeapContext heap);

    /** What the collector promises and needs. This selects the options that apply to it, and its contract. */
    default Set<Trait> traits() {
        return Set.of();
    }
}
