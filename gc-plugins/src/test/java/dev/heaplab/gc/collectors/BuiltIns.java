package dev.heaplab.gc.collectors;

import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.Matrix;
import dev.heaplab.plugin.Plugins;
import java.util.stream.Stream;

/** The installed collectors, and the parameters that their tests vary. */
final class BuiltIns {
    private BuiltIns() {}

    static Stream<CollectorPlugin> all() {
        return Plugins.installed().all(CollectorPlugin.class).stream();
    }

    static Stream<String> collecting() {
        return all().filter(plugin -> !plugin.traits().contains(Trait.NEVER_COLLECTS))
                .map(CollectorPlugin::name);
    }

    static Matrix matrix(CollectorPlugin collector) {
        return Matrix.of(collector)
                .vary("nursery.policy", "fixed", "appel", "adaptive")
                .vary("cms.trigger", 0, 0.15);
    }
}
