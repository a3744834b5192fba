package dev.heaplab.plugin;

import java.util.List;
import java.util.Locale;

/**
 * Anything that can be chosen by name: an allocator, a path, a collector, a layout, a policy, a workload. A plugin is a
 * stateless factory with a public no-argument constructor, registered as a {@link java.util.ServiceLoader} provider of
 * this interface. Its kind is the sub-interface that it implements. One instance serves all threads, so any method may
 * be called by several at once.
 */
public interface Plugin {
    /** The name on the command line; by default the class name with hyphens, so {@code BestFit} is best-fit. */
    default String name() {
        return getClass()
                .getSimpleName()
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT);
    }

    /** One line for listings. */
    default String description() {
        return "";
    }

    /** The parameters that this plugin reads from its {@link Settings}. */
    default List<Parameter<?>> parameters() {
        return List.of();
    }
}
