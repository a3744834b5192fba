package dev.heaplab.bench.engine;

import static java.util.stream.Collectors.toCollection;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Workload;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Names;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Expands a {@link Request} into its distinct planned configurations. A choice that does not apply to some of them is
 * dropped there; one that applies to none is an error.
 */
public final class Matrix {
    private static final int MAX_COMBINATIONS = 100_000;

    private Matrix() {}

    /** The one configuration of a request that has no lists. */
    public static Cell single(Request request) {
        String name = request.workloads().getFirst();
        Workload workload = sides(name, request).getLast();
        List<Cell> cells = expand(workload, name, request.choices(), request);
        requireAllApplied(request, cells);
        return cells.getFirst();
    }

    /** Every combination, with threads swept and, where nothing else varies, the peers beside the default subject. */
    public static List<Cell> all(Request request) {
        Map<Configuration, Cell> distinct = new LinkedHashMap<>();
        for (String name : request.workloads()) {
            for (Workload workload : sides(name, request)) {
                for (Cell cell : expand(workload, name, widened(workload, name, request), request)) {
                    distinct.putIfAbsent(cell.configuration(), cell);
                }
            }
        }
        requireAllApplied(request, distinct.values());
        return List.copyOf(distinct.values());
    }

    /** Of workloads that share a name, those whose subjects the user chose. */
    private static List<Workload> sides(String name, Request request) {
        List<Workload> named = Workloads.named(name);
        List<Workload> chosen = named.stream()
                .filter(workload ->
                        request.choices().containsKey(workload.side().subject()))
                .toList();
        return chosen.isEmpty() ? List.of(named.getFirst()) : chosen;
    }

    private static Map<Axis, List<String>> widened(Workload workload, String name, Request request) {
        Map<Axis, List<String>> choices = new HashMap<>(request.choices());
        if (workload.sweepsThreads()) {
            choices.putIfAbsent(Axis.THREADS, threadSweep());
        }
        // The first touch of a page is slow enough to show in pauses.
        choices.putIfAbsent(Axis.PRE_TOUCH, List.of("true"));
        boolean varies = Stream.concat(request.choices().values().stream(), request.parameters().values().stream())
                .anyMatch(values -> values.size() > 1);
        if (!varies && !choices.containsKey(workload.side().subject())) {
            String own = expand(workload, name, choices, request).getFirst().subject();
            choices.put(
                    workload.side().subject(),
                    Stream.concat(Stream.of(own), rivals(workload.side())).toList());
        }
        choices.computeIfPresent(workload.side().subject(), (_, subjects) -> withYardsticks(workload.side(), subjects));
        return choices;
    }

    private static List<String> withYardsticks(Side side, List<String> subjects) {
        List<String> wanted = subjects.stream()
                .flatMap(subject -> Plugins.installed().find(Peer.class, subject).stream())
                .filter(peer -> peer.side() == side && peer.missing().isEmpty())
                .flatMap(peer -> peer.yardsticks().stream())
                .toList();
        return Stream.concat(subjects.stream(), wanted.stream()).distinct().toList();
    }

    private static Stream<String> rivals(Side side) {
        return Plugins.installed().all(Peer.class).stream()
                .filter(peer -> peer.side() == side && peer.competes())
                .map(Peer::name);
    }

    private static List<String> threadSweep() {
        int cores = Runtime.getRuntime().availableProcessors();
        return IntStream.concat(IntStream.iterate(1, n -> n < cores, n -> 2 * n), IntStream.of(cores))
                .mapToObj(Integer::toString)
                .toList();
    }

    private static List<Cell> expand(Workload workload, String name, Map<Axis, List<String>> choices, Request request) {
        String spelt = Workloads.installed(name).isEmpty() ? name : workload.name();
        List<Configuration> product = List.of(Configuration.of(workload.side(), spelt));
        for (Axis axis : Axis.values()) {
            if (choices.containsKey(axis)) {
                product = cross(product, choices.get(axis), (partial, value) -> choose(partial, axis, value));
            }
        }
        for (Map.Entry<String, List<String>> set : request.parameters().entrySet()) {
            product = cross(product, set.getValue(), (partial, value) -> partial.withParameter(set.getKey(), value));
        }
        return product.stream().map(requested -> plan(workload, requested)).toList();
    }

    private static Configuration choose(Configuration partial, Axis axis, String value) {
        return axis == Axis.HEAP && value.endsWith("x")
                ? partial.with(Axis.HEAP_FACTOR, value.substring(0, value.length() - 1))
                : partial.with(axis, value);
    }

    private static List<Configuration> cross(
            List<Configuration> product, List<String> values, BiFunction<Configuration, String, Configuration> choose) {
        if ((long) product.size() * values.size() > MAX_COMBINATIONS) {
            throw new ConfigurationException(
                    "The lists give more than " + MAX_COMBINATIONS + " combinations. Split the comparison.");
        }
        return product.stream()
                .flatMap(partial -> values.stream().map(value -> choose.apply(partial, value)))
                .toList();
    }

    private static Cell plan(Workload workload, Configuration requested) {
        Plan plan = workload.plan(requested);
        Map<String, String> parameters = new HashMap<>(plan.configuration().parameters());
        parameters.keySet().retainAll(parameterNames(plan));
        Configuration planned = plan.configuration().withParameters(parameters);
        if (requested.has(Axis.HEAP_FACTOR) && workload.side() == Side.COLLECTOR) {
            planned = planned.with(Axis.HEAP_FACTOR, requested.get(Axis.HEAP_FACTOR));
        }
        return new Cell(workload, new Plan(planned, plan.plugins()));
    }

    private static Set<String> parameterNames(Plan plan) {
        return plan.configuration().settings().parametersOf(plan.plugins()).stream()
                .map(parameter -> parameter.name().toLowerCase(Locale.ROOT))
                .collect(toCollection(TreeSet::new));
    }

    private static void requireAllApplied(Request request, Collection<Cell> cells) {
        request.choices().forEach((axis, values) -> {
            for (String value : values) {
                if (cells.stream().noneMatch(cell -> applies(axis, value, cell.configuration()))) {
                    String usual = axis.option() + (axis.isOutput() || value.matches("\\d+|true") ? "" : " " + value);
                    throw unused(request.spellings().getOrDefault(axis.option(), usual), cells);
                }
            }
        });
        Set<String> known = new TreeSet<>();
        cells.forEach(cell -> known.addAll(parameterNames(cell.plan())));
        for (String name : request.parameters().keySet()) {
            if (known.contains(name)) {
                continue;
            }
            if (request.spellings().containsKey(name)) {
                throw unused(request.spellings().get(name), cells);
            }
            throw isDeclared(name) ? unused("--set " + name, cells) : Names.unknown("parameter", name, known);
        }
    }

    /** A workload may round its number of threads, so any number counts. */
    private static boolean applies(Axis axis, String value, Configuration planned) {
        Configuration chosen = choose(planned.only(), axis, value);
        return chosen.choices().entrySet().stream()
                .allMatch(choice -> planned.find(choice.getKey())
                        .filter(kept -> axis == Axis.THREADS || kept.equalsIgnoreCase(choice.getValue()))
                        .isPresent());
    }

    private static boolean isDeclared(String name) {
        return Plugins.installed().all(Plugin.class).stream()
                .flatMap(plugin -> plugin.parameters().stream())
                .anyMatch(parameter -> parameter.name().equalsIgnoreCase(name));
    }

    private static ConfigurationException unused(String option, Collection<Cell> cells) {
        List<String> workloads = cells.stream()
                .map(cell -> cell.configuration().workload())
                .distinct()
                .toList();
        List<String> subjects = cells.stream().map(Cell::subject).distinct().toList();
        return new ConfigurationException("%s does not apply to %s on %s. Leave it out."
                .formatted(option, String.join(", ", workloads), String.join(", ", subjects)));
    }
}
