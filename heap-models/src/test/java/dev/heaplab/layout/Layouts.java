package dev.heaplab.layout;

import dev.heaplab.plugin.Settings;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Built-in layouts by name, and shapes as text to compare. */
public final class Layouts {
    private Layouts() {}

    /** A name, and then any settings as {@code name=value}, separated by spaces. */
    public static Layout of(String text) {
        String[] words = text.split(" ", -1);
        Settings settings = Settings.defaults();
        for (int index = 1; index < words.length; index++) {
            String[] setting = words[index].split("=", 2);
            settings = settings.with(words[0] + "." + setting[0], setting[1]);
        }
        return settings.plugins().get(LayoutPlugin.class, words[0]).create(settings);
    }

    /** Such as <code>24 {12=size, 16=elements}</code>. */
    public static String describe(Shape shape) {
        return describe(shape, PlacedField::name);
    }

    static String describe(Shape shape, Function<PlacedField, String> label) {
        Map<Integer, String> byOffset = new TreeMap<>();
        shape.fields().forEach(field -> byOffset.put(field.offset(), label.apply(field)));
        return shape.sizeBytes() + " " + byOffset;
    }
}
