package dev.heaplab.layout.presets;

import dev.heaplab.layout.HoleFillingPacker;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.plugin.Settings;

/** 64-bit HotSpot 25 with its default options. */
public final class Hotspot25 implements LayoutPlugin {
    @Override
    public String description() {
        return "HotSpot 25: 12-byte header, 32-bit references";
    }

    @Override
    public Layout create(Settings settings) {
        return new Layout(new MarkWord(11, false), 4, 4, false, new HoleFillingPacker(true));
    }
}
