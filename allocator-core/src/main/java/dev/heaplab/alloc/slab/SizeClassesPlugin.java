package dev.heaplab.alloc.slab;

import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;

/** A table of size classes, chosen with {@code --set classes=NAME}. */
public interface SizeClassesPlugin extends Plugin {
    /** The parameter of every allocator that has size classes. */
    Parameter<SizeClassesPlugin> CHOICE =
            Parameter.plugin("classes", SizeClassesPlugin.class, "geometric", "the sizes that requests round up to");

    SizeClasses create(Settings settings);
}
