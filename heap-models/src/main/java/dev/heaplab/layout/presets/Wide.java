package dev.heaplab.layout.presets;

import dev.heaplab.layout.HoleFillingPacker;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.plugin.Settings;

/** The default layout with nothing compressed. */
public final class Wide implements LayoutPlugin {
    @Override
    public String description() {
        return "16-byte header, 64-bit references";
    }

    @Override
    public Layout create(Settings settings) {
        return new Layout(new MarkWord(11, false), 8, 8, false, new HoleFillingPacker());
    }
}
