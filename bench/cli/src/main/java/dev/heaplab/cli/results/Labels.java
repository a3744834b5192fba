package dev.heaplab.cli.results;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.plugin.Sizes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Names the two halves of a configuration: the task (the workload, its parameters, threads, heap and seed) and the
 * subject that does it (all the rest). A name leaves out most of what is the same throughout the comparison.
 */
final class Labels {
    private static final Set<Axis> TASK_AXES = EnumSet.of(Axis.THREADS, Axis.HEAP, Axis.HEAP_FACTOR, Axis.SEED);

    private record Choice(Side side, String workload, String key) {}

    /** The values that each axis and parameter takes within one workload. */
    private final Map<Choice, Set<String>> values = new HashMap<>();

    private final Set<Choice> varying = new HashSet<>();

    Labels(List<Cell> cells) {
        for (Cell cell : cells) {
            Configuration configuration = cell.configuration();
            configuration.choices().forEach((axis, value) -> note(configuration, axis.key(), value));
            configuration.parameters().forEach((name, value) -> note(configuration, name, value));
        }
    }

    static String side(Cell cell) {
        return cell.workload().side().subject().key();
    }

    Entry entry(Cell cell, int number, int shard) {
        String role = cell.plan()
                .peer()
                .map(peer -> peer.competes() ? Entry.PEER : Entry.YARDSTICK)
                .orElse(Entry.OWN);
        return new Entry(
                number,
                side(cell),
                cell.configuration().workload(),
                describe(cell, false),
                task(cell),
                conditions(cell, true),
                cell.subject() + peerLabel(cell),
                subject(cell),
                role,
                shard,
                choices(cell));
    }

    /** Cells with equal tasks do the same work under the same conditions. */
    String task(Cell cell) {
        return describe(cell, true);
    }

    private String describe(Cell cell, boolean withHeap) {
        Configuration configuration = cell.configuration();
        List<String> words = new ArrayList<>(List.of(configuration.workload()));
        parameters(cell, true).forEach((name, value) -> words.add(name + "=" + value));
        words.add(conditions(cell, withHeap));
        boolean hasSize = configuration.has(Axis.HEAP) && !configuration.has(Axis.HEAP_FACTOR);
        if (withHeap && hasSize && (configuration.side() == Side.COLLECTOR || varies(cell, Axis.HEAP.key()))) {
            words.add("heap " + Sizes.format(configuration.number(Axis.HEAP)));
        }
        if (configuration.has(Axis.SEED) && varies(cell, Axis.SEED.key())) {
            words.add("seed " + configuration.get(Axis.SEED));
        }
        words.remove("");
        return String.join(", ", words);
    }

    /** The part of a task by which means over workloads are kept apart. */
    private static String conditions(Cell cell, boolean withHeap) {
        Configuration configuration = cell.configuration();
        List<String> words = new ArrayList<>();
        configuration
                .find(Axis.THREADS)
                .ifPresent(count -> words.add(count + (count.equals("1") ? " thread" : " threads")));
        configuration.find(Axis.HEAP_FACTOR).filter(_ -> withHeap).ifPresent(factor -> words.add(factor + "x minimum"));
        return String.join(", ", words);
    }

    private String subject(Cell cell) {
        List<String> words = new ArrayList<>(List.of(cell.subject()));
        cell.configuration().choices().forEach((axis, value) -> {
            if (axis != cell.workload().side().subject() && !TASK_AXES.contains(axis) && varies(cell, axis.key())) {
                words.add(spelling(axis) + "=" + value);
            }
        });
        parameters(cell, false).forEach((name, value) -> {
            if (varies(cell, name)) {
                words.add(name + "=" + value);
            }
        });
        return String.join(" ", words) + peerLabel(cell);
    }

    private static String peerLabel(Cell cell) {
        return cell.plan()
                .peer()
                .map(Peer::label)
                .filter(label -> !label.isEmpty())
                .map(label -> " (" + label + ")")
                .orElse("");
    }

    /** A heap that is a multiple of the minimum has no size yet. */
    private List<Entry.Choice> choices(Cell cell) {
        Configuration configuration = cell.configuration();
        List<Entry.Choice> choices = new ArrayList<>();
        (configuration.has(Axis.HEAP_FACTOR) ? configuration.without(Axis.HEAP) : configuration)
                .choices()
                .forEach((axis, value) -> {
                    boolean ofTask = TASK_AXES.contains(axis);
                    choices.add(new Entry.Choice(axis.key(), value, ofTask, false, varies(cell, axis.key())));
                });
        for (boolean ofTask : List.of(true, false)) {
            parameters(cell, ofTask)
                    .forEach((name, value) ->
                            choices.add(new Entry.Choice(name, value, ofTask, true, varies(cell, name))));
        }
        return choices;
    }

    private static String spelling(Axis axis) {
        return axis.option().startsWith("--") ? axis.option().substring(2) : axis.key();
    }

    private static Map<String, String> parameters(Cell cell, boolean ofWorkload) {
        Map<String, String> parameters = new TreeMap<>(cell.configuration().parameters());
        parameters
                .keySet()
                .removeIf(name -> ofWorkload
                        != cell.workload().parameters().stream()
                                .anyMatch(parameter -> parameter.name().equalsIgnoreCase(name)));
        return parameters;
    }

    private boolean varies(Cell cell, String key) {
        return varying.contains(new Choice(cell.workload().side(), "", key));
    }

    private void note(Configuration configuration, String key, String value) {
        Set<String> seen = values.computeIfAbsent(
                new Choice(configuration.side(), configuration.workload(), key), _ -> new HashSet<>());
        if (seen.add(value) && seen.size() > 1) {
            varying.add(new Choice(configuration.side(), "", key));
        }
    }
}
