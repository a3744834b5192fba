package dev.heaplab.cli;

import dev.heaplab.bench.Axis;
import dev.heaplab.plugin.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** HotSpot's options, each as the choice or parameter that means the same. */
final class HotSpotSpellings {
    private interface Meaning {
        void apply(Choices choices, String value, String spelling);
    }

    /** A spelling that takes a value is the text before that value. */
    private record Spelling(String text, boolean takesValue, Meaning meaning) {
        boolean matches(String option) {
            return takesValue ? option.regionMatches(true, 0, text, 0, text.length()) : option.equalsIgnoreCase(text);
        }

        /** What a later option must share with this one to replace it, as it does in HotSpot. */
        String flag() {
            return text.replaceFirst(":[+-]", ":");
        }
    }

    private static final List<Spelling> SPELLINGS = List.of(
            axis("-Xmx", Axis.HEAP),
            axis("-XX:+UseTLAB", Axis.PATH, "tlab"),
            axis("-XX:-UseTLAB", Axis.PATH, "cas"),
            axis("-XX:+UseSerialGC", Axis.COLLECTOR, "serial"),
            axis("-XX:+UseParNewGC", Axis.COLLECTOR, "parnew"),
            axis("-XX:+UseConcMarkSweepGC", Axis.COLLECTOR, "cms"));

    private HotSpotSpellings() {}

    /** Each of {@code tails} is what followed {@code -X}. */
    static void translate(List<String> tails, Choices choices) {
        Map<String, String> lastOfEach = new LinkedHashMap<>();
        tails.forEach(tail -> lastOfEach.put(find("-X" + tail).flag(), "-X" + tail));
        for (String option : lastOfEach.values()) {
            Spelling spelling = find(option);
            spelling.meaning().apply(choices, option.substring(spelling.text().length()), option);
        }
    }

    private static Spelling find(String option) {
        return SPELLINGS.stream()
                .filter(spelling -> spelling.matches(option))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "HotSpot option",
                        option,
                        SPELLINGS.stream().map(Spelling::text).toList()));
    }

    private static Spelling axis(String text, Axis axis) {
        return new Spelling(
                text, true, (choices, value, spelling) -> choices.choose(axis, List.of(value.split(",", -1)), spelling));
    }

    private static Spelling axis(String text, Axis axis, String value) {
        return new Spelling(text, false, (choices, _, spelling) -> choices.choose(axis, List.of(value), spelling));
    }
}
