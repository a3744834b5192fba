package dev.heaplab.cli;

import dev.heaplab.bench.Axis;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** HotSpot's options, each as the choice or parameter that means the same. Of two settings of one, the last counts. */
final class HotSpotSpellings {
    /**
     * One way to write a flag.
     *
     * @param text all of it, or what stands before its value
     * @param meaning takes the value and the option as it was written
     */
    private record Spelling(String text, boolean takesValue, BiConsumer<String, String> meaning) {
        boolean matches(String option) {
            return takesValue ? option.regionMatches(true, 0, text, 0, text.length()) : option.equalsIgnoreCase(text);
        }

        String flag() {
            return text.replaceFirst(":[+-]", ":");
        }
    }

    private final List<Spelling> spellings = new ArrayList<>();
    private final Choices choices;
    private boolean dumpsOnOutOfMemory;
    private String dumpPath = "";

    private HotSpotSpellings(Choices choices, String console) {
        this.choices = choices;
        axis("-Xms", Axis.INITIAL_HEAP);
        axis("-Xmx", Axis.HEAP);
        parameter("-Xmn", "nursery.size");
        axis("-Xss", Axis.STACK);
        choice("-XX:+UseTLAB", Axis.PATH, "tlab");
        choice("-XX:-UseTLAB", Axis.PATH, "cas");
        choice("-XX:+AlwaysPreTouch", Axis.PRE_TOUCH, "true");
        choice("-XX:-AlwaysPreTouch", Axis.PRE_TOUCH, "false");
        choice("-XX:+DoEscapeAnalysis", Axis.ESCAPE_ANALYSIS, "true");
        choice("-XX:-DoEscapeAnalysis", Axis.ESCAPE_ANALYSIS, "false");
        choice("-XX:+UseSerialGC", Axis.COLLECTOR, "serial");
        choice("-XX:+UseParNewGC", Axis.COLLECTOR, "parnew");
        choice("-XX:+UseConcMarkSweepGC", Axis.COLLECTOR, "cms");
        parameter("-XX:MaxTenuringThreshold=", "nursery.tenuring");
        parameter("-XX:FieldsAllocationStyle=", "hotspot8.field-style");
        flag("CompactFields", "hotspot8.compact-fields");
        flag("UseCompressedOops", "hotspot8.compressed-oops");
        flag("UseBiasedLocking", "hotspot8.biased-locking");
        choice("-XX:+PrintGC", Axis.GC_LOG, console);
        choice("-Xlog:gc", Axis.GC_LOG, console);
        add(
                "-Xlog:gc:file=",
                true,
                (file, option) -> choices.choose(Axis.GC_LOG_FILE, List.of(unquoted(file)), option));
        add("-XX:+HeapDumpOnOutOfMemoryError", false, (_, _) -> dumpsOnOutOfMemory = true);
        add("-XX:HeapDumpPath=", true, (path, _) -> dumpPath = path);
    }

    /** Each of {@code tails} is what followed {@code -X}. */
    static void translate(List<String> tails, Choices choices, String console) {
        new HotSpotSpellings(choices, console).apply(tails);
    }

    private void apply(List<String> tails) {
        Map<String, String> lastOfEach = new LinkedHashMap<>();
        tails.forEach(tail -> lastOfEach.put(find("-X" + tail).flag(), "-X" + tail));
        if (lastOfEach.containsKey("-XX:UseConcMarkSweepGC")) {
            lastOfEach.remove("-XX:UseParNewGC"); // There it names the young generation that cms has anyway.
        }
        for (String option : lastOfEach.values()) {
            Spelling spelling = find(option);
            spelling.meaning().accept(option.substring(spelling.text().length()), option);
        }
        if (dumpsOnOutOfMemory) {
            choices.choose(Axis.OUT_OF_MEMORY_DUMP, List.of(dumpPath.isEmpty() ? "." : dumpPath));
        } else if (!dumpPath.isEmpty()) {
            throw new ConfigurationException(
                    "-XX:HeapDumpPath needs -XX:+HeapDumpOnOutOfMemoryError. For a dump at the end, use --heap-dump.");
        }
    }

    private Spelling find(String option) {
        return spellings.stream()
                .filter(spelling -> spelling.matches(option))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "HotSpot option",
                        option,
                        spellings.stream().map(Spelling::text).toList()));
    }

    private void add(String text, boolean takesValue, BiConsumer<String, String> meaning) {
        spellings.add(new Spelling(text, takesValue, meaning));
    }

    private void axis(String text, Axis axis) {
        add(text, true, (values, option) -> choices.choose(axis, List.of(values.split(",", -1)), option));
    }

    private void choice(String text, Axis axis, String value) {
        add(text, false, (_, option) -> choices.choose(axis, List.of(value), option));
    }

    private void parameter(String text, String name) {
        add(text, true, (values, option) -> choices.set(name, List.of(values.split(",", -1)), option));
    }

    private void flag(String flag, String name) {
        add("-XX:+" + flag, false, (_, option) -> choices.set(name, List.of("true"), option));
        add("-XX:-" + flag, false, (_, option) -> choices.set(name, List.of("false"), option));
    }

    private static String unquoted(String file) {
        return file.replaceFirst("^\"(.*)\"$", "$1");
    }
}
