package dev.heaplab.layout.presets;

import dev.heaplab.layout.HoleFillingPacker;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.plugin.Settings;

/** 64-bit HotSpot 17 with its default options. */
public final class Hotspot17 implements LayoutPlugin {
    @Override
    public String description() {
        return "HotSpot 17: 12-byte header, 32-bit references";
    }

    @Override
    public Layout create(Settings settings) {
        return new Layout(new MarkWord(8, false), 4, 4, true, new HoleFillingPacker());
    }
}
