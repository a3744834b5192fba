package dev.heaplab.layout.presets;

import dev.heaplab.layout.BlockPacker;
import dev.heaplab.layout.Layout;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.List;

/** 64-bit HotSpot 8, with the options that change its objects. */
public final class Hotspot8 implements LayoutPlugin {
    private static final Parameter<Integer> FIELD_STYLE = Parameter.count(
            "hotspot8.field-style", 1, 0, 2, "references go first (0), last (1) or beside the superclass's (2)");
    private static final Parameter<Boolean> COMPACT_FIELDS =
            Parameter.flag("hotspot8.compact-fields", true, "fill the gap before the first long or double");
    private static final Parameter<Boolean> COMPRESSED_OOPS =
            Parameter.flag("hotspot8.compressed-oops", true, "references and the type pointer take 4 bytes, not 8");
    private static final Parameter<Boolean> BIASED_LOCKING = Parameter.flag(
            "hotspot8.biased-locking", false, "bias an object's lock towards the first thread to take it");

    @Override
    public String description() {
        return "HotSpot 8: 12-byte header, 32-bit references, a superclass's holes stay empty";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(FIELD_STYLE, COMPACT_FIELDS, COMPRESSED_OOPS, BIASED_LOCKING);
    }

    @Override
    public Layout create(Settings settings) {
        int pointerBytes = settings.get(COMPRESSED_OOPS) ? 4 : 8;
        BlockPacker.Style style = switch (settings.get(FIELD_STYLE)) {
            case 0 -> BlockPacker.Style.REFERENCES_FIRST;
            case 1 -> BlockPacker.Style.REFERENCES_LAST;
            default -> BlockPacker.Style.REFERENCES_JOINED;
        };
        BlockPacker packer = new BlockPacker(style, settings.get(COMPACT_FIELDS));
        return new Layout(new MarkWord(8, settings.get(BIASED_LOCKING)), pointerBytes, pointerBytes, true, packer);
    }
}
