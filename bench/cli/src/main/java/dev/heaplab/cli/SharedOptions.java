package dev.heaplab.cli;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.bench.engine.WarmUp;
import dev.heaplab.plugin.ConfigurationException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of both {@code run} and {@code compare}. */
final class SharedOptions {
    @Option(names = "--allocator", split = ",", paramLabel = "NAME", description = "An allocator or a peer.")
    List<String> allocators = new ArrayList<>();

    @Option(names = "--path", split = ",", paramLabel = "NAME", description = "How threads share allocation state.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--collector", split = ",", paramLabel = "NAME", description = "A collector or a peer.")
    List<String> collectors = new ArrayList<>();

    @Option(names = "--layout", split = ",", paramLabel = "NAME", description = "The objects' layout.")
    List<String> layouts = new ArrayList<>();

    @Option(names = "--access", split = ",", paramLabel = "NAME", description = "direct or handle.")
    List<String> accesses = new ArrayList<>();

    @Option(
            names = "--form",
            split = ",",
            paramLabel = "NAME",
            description = "A collector workload on the Mutator API (api), or as a Java program (java).")
    List<String> forms = new ArrayList<>();

    @Option(names = "--threads", split = ",", paramLabel = "N", description = "The workload's threads.")
    List<String> threads = new ArrayList<>();

    @Option(names = "--gc-threads", split = ",", paramLabel = "N", description = "The collector's threads.")
    List<String> gcThreads = new ArrayList<>();

    @Option(
            names = "--heap",
            split = ",",
            paramLabel = "SIZE",
            description = "A size (64m); in compare also a multiple of the minimum heap (1.5x).")
    List<String> heaps = new ArrayList<>();

    @Option(names = "--seed", split = ",", paramLabel = "N", description = "The workload's seed.")
    List<String> seeds = new ArrayList<>();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A parameter of a plugin or workload; see list.")
    List<String> assignments = new ArrayList<>();

    @Mixin
    PluginOptions plugins = new PluginOptions();

    @Option(names = "--verify", description = "Check every invariant while running.")
    boolean verify;

    @Option(names = "--gc-every", split = ",", paramLabel = "N", description = "Collect at every Nth allocation.")
    List<String> gcEvery = new ArrayList<>();

    @Option(names = "-X", paramLabel = "...", description = "HotSpot's spellings, such as -Xmx64m or -XX:-UseTLAB.")
    List<String> hotSpot = new ArrayList<>();

    @Option(names = "--timing-only", description = "Leave out the figures that take a pass of their own.")
    boolean timingOnly;

    @Option(names = "--stack-trace", description = "Show where a failure came from.")
    boolean stackTrace;

    /** Reads {@code 500ms}, {@code 1.5s} or {@code 10m}; a bare number is seconds. */
    static final class Time implements ITypeConverter<Duration> {
        private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?)(ms|s|m|h|)");
        private static final Map<String, Double> NANOS = Map.of("ms", 1e6, "s", 1e9, "", 1e9, "m", 6e10, "h", 3.6e12);

        @Override
        public Duration convert(String text) {
            Matcher time = TIME.matcher(text.toLowerCase(Locale.ROOT));
            if (!time.matches()) {
                throw new TypeConversionException("'" + text + "' is not a time. Write 500ms, 1.5s, 10m or 2h.");
            }
            return Duration.ofNanos(
                    (long) (Double.parseDouble(time.group(1)) * NANOS.getOrDefault(time.group(2), 0.0)));
        }
    }

    /** Reads a time, or the least and the most as in {@code 1s..10s}. */
    static final class TimeRange implements ITypeConverter<WarmUp> {
        @Override
        public WarmUp convert(String text) {
            String[] ends = text.split("\\.\\.", 2);
            WarmUp range = new WarmUp(new Time().convert(ends[0]), new Time().convert(ends[ends.length - 1]));
            if (range.most().compareTo(range.least()) < 0) {
                throw new TypeConversionException("'" + text + "' ends before it starts. Write 1s..10s.");
            }
            return range;
        }
    }

    /** Logs go to the standard stream that {@code console} names. */
    Choices choices(String console) {
        plugins.load();
        Choices choices = new Choices();
        choices.choose(Axis.ALLOCATOR, allocators);
        choices.choose(Axis.PATH, paths);
        choices.choose(Axis.COLLECTOR, collectors);
        choices.choose(Axis.LAYOUT, layouts);
        choices.choose(Axis.ACCESS, accesses);
        choices.choose(Axis.FORM, forms);
        choices.choose(Axis.THREADS, threads);
        choices.choose(Axis.GC_THREADS, gcThreads);
        choices.choose(Axis.HEAP, heaps);
        choices.choose(Axis.SEED, seeds);
        choices.choose(Axis.GC_EVERY, gcEvery);
        choices.choose(Axis.VERIFY, verify ? List.of("true") : List.of());
        parameters().forEach(choices::set);
        HotSpotSpellings.translate(hotSpot, choices, console);
        return choices;
    }

    /** Says why a measurement did not end well. */
    void explain(String prefix, Outcome outcome, PrintWriter err) {
        err.println(prefix + outcome.message());
        if (stackTrace) {
            err.println(outcome.detail());
        }
    }

    private Map<String, List<String>> parameters() {
        Map<String, List<String>> parameters = new LinkedHashMap<>();
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new ConfigurationException("--set takes NAME=VALUE, not '" + assignment + "'.");
            }
            parameters
                    .computeIfAbsent(parts[0].strip().toLowerCase(Locale.ROOT), _ -> new ArrayList<>())
                    .addAll(List.of(parts[1].strip().split("\\s*,\\s*", -1)));
        }
        return parameters;
    }
}
