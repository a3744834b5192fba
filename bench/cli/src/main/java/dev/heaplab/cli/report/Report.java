package dev.heaplab.cli.report;

import dev.heaplab.bench.Figure;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows; its scripts read this as JSON. An estimate is a list of the mean and then, if it has one, the two
 * ends of its confidence interval. A side is "allocator" or "collector".
 *
 * @param warnings shown first, such as what is missing
 * @param notes explain the marks of rows
 * @param means rankings over several tasks
 * @param rows those of one task are adjacent
 * @param columns the figures that are numbers, for each side
 * @param about versions, hardware and the command
 */
public record Report(
        List<String> warnings,
        List<String> notes,
        List<Ranking> means,
        List<Row> rows,
        Map<String, List<Figure>> columns,
        Map<String, String> about) {

    /** Speeds as ratios: {@code against} names what has a speed of 1. */
    public record Ranking(String title, String against, String side, List<Place> rows) {}

    public record Place(String subject, @Nullable List<Double> speed, boolean inNoise, String status) {}

    /**
     * An axis or a parameter that takes several values in the comparison.
     *
     * @param ofTask whether it changes the work, and not who does it
     */
    public record Choice(String key, String value, boolean ofTask, boolean parameter) {}

    /**
     * One configuration, over all its forks.
     *
     * @param name the subject without its choices
     * @param marks follow the subject's name
     * @param figures estimates, by key
     * @param curves "pauses", "latency" and "utilisation": each point is an x followed by an estimate
     * @param map as {@link dev.heaplab.bench.HeapMap} stores it
     */
    public record Row(
            String side,
            String workload,
            String task,
            String subject,
            String name,
            List<Choice> choices,
            String status,
            String message,
            String marks,
            boolean yardstick,
            String against,
            @Nullable List<Double> speed,
            boolean inNoise,
            Map<String, List<Double>> figures,
            Map<String, List<List<Double>>> curves,
            @Nullable String map) {}
}
