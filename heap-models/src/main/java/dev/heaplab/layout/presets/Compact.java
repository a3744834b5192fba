package dev.heaplab.layout.presets;

import dev.heaplab.layout.HoleFillingPacker;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.plugin.Settings;

/** The default layout. */
public final class Compact implements LayoutPlugin {
    @Override
    public String description() {
        return "8-byte header, 32-bit references";
    }

    @Override
    public Layout create(Settings settings) {
        return new Layout(new MarkWord(11, false), 0, 4, false, new HoleFillingPacker());
    }
}
