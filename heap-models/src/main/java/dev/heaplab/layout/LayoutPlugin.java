package dev.heaplab.layout;

import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;

/** A layout that can be chosen by name. */
public interface LayoutPlugin extends Plugin {
    Layout create(Settings settings);
}
