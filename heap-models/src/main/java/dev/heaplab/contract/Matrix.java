package dev.heaplab.contract;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.Variant.Choice;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.layout.LayoutPlugin;
import dev.heaplab.model.Access;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Plugins;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The configurations under which a collector is checked. Immutable. */
public final class Matrix {
    private record Axis(List<Choice> choices, Predicate<Variant> applies) {}

    private record Candidate(Variant variant, BitSet pairs, int gain) {}

    private final CollectorPlugin collector;
    private final List<Axis> axes;

    private Matrix(CollectorPlugin collector, List<Axis> axes) {
        this.collector = collector;
        this.axes = axes;
    }

    /** Every installed allocator, path and layout, hotspot8's variants, both access modes, and 1 or 3 GC threads. */
    public static Matrix of(CollectorPlugin collector) {
        Stream<String> allocators = Plugins.installed().all(AllocatorPlugin.class).stream()
                .filter(AllocatorPlugin::reusesFreedBlocks)
                .map(Plugin::name);
        return new Matrix(collector, List.of())
                .with("allocator", allocators, HeapConfig::allocator, has(Trait.USES_ALLOCATOR))
                .with(
                        "path",
                        names(PathPlugin.class),
                        HeapConfig::path,
                        variant -> sample(variant).takesPath())
                .with("layout", names(LayoutPlugin.class), HeapConfig::layout, _ -> true)
                .vary("hotspot8.field-style", 0, 1, 2)
                .vary("hotspot8.compact-fields", true, false)
                .vary("hotspot8.compressed-oops", true, false)
                .vary("hotspot8.biased-locking", true, false)
                .with("access", Stream.of(Access.values()), HeapConfig::access, _ -> true)
                .with("gc-threads", Stream.of(1, 3), HeapConfig::gcThreads, has(Trait.PARALLEL));
    }

    /** Adds an axis for a parameter, which applies wherever a plugin of the heap declares it. */
    public Matrix vary(String parameter, Object... values) {
        return with(parameter, Stream.of(values), (config, value) -> config.set(parameter, value), variant -> {
            HeapConfig config = sample(variant);
            return config.settings().parametersOf(config.plugins()).stream()
                    .anyMatch(declared -> declared.name().equals(parameter));
        });
    }

    /** Keeps one value of an axis, such as "path" or "layout". */
    public Matrix only(String axis, String value) {
        Predicate<Choice> kept =
                choice -> !choice.axis().equals(axis) || choice.value().equals(value);
        return new Matrix(
                collector,
                axes.stream()
                        .map(each ->
                                new Axis(each.choices().stream().filter(kept).toList(), each.applies()))
                        .toList());
    }

    /** Every combination. */
    public List<Variant> whole() {
        List<Variant> variants = List.of(new Variant(collector, List.of()));
        for (Axis axis : axes) {
            variants = variants.stream()
                    .flatMap(variant -> axis.applies().test(variant)
                            ? axis.choices().stream().map(variant::with)
                            : Stream.of(variant))
                    .toList();
        }
        return variants;
    }

    /** A few combinations, in which any two values that can meet do. The seed decides which. */
    public List<Variant> pairwise(long seed) {
        Map<Choice, Integer> numbers = new HashMap<>();
        axes.forEach(axis -> axis.choices().forEach(choice -> numbers.put(choice, numbers.size())));
        List<Variant> shuffled = new ArrayList<>(whole());
        Collections.shuffle(shuffled, new Random(seed));
        PriorityQueue<Candidate> best =
                new PriorityQueue<>(Comparator.comparingInt(Candidate::gain).reversed());
        shuffled.forEach(variant -> best.add(new Candidate(variant, pairs(variant, numbers), Integer.MAX_VALUE)));
        BitSet covered = new BitSet();
        List<Variant> cover = new ArrayList<>();
        // Greedy. Gains only fall, so a candidate whose recorded gain still holds is the best.
        for (Candidate next = best.poll(); next != null; next = best.poll()) {
            next.pairs().andNot(covered);
            int gain = next.pairs().cardinality();
            if (gain == next.gain()) {
                cover.add(next.variant());
                covered.or(next.pairs());
            } else if (gain > 0) {
                best.add(new Candidate(next.variant(), next.pairs(), gain));
            }
        }
        return cover;
    }

    private static BitSet pairs(Variant variant, Map<Choice, Integer> numbers) {
        int[] own = variant.choices().stream().mapToInt(numbers::get).toArray();
        BitSet pairs = new BitSet();
        for (int first = 0; first < own.length; first++) {
            for (int second = first; second < own.length; second++) {
                pairs.set(own[first] * numbers.size() + own[second]);
            }
        }
        return pairs;
    }

    private <T> Matrix with(
            String name, Stream<T> values, BiConsumer<HeapConfig, T> setter, Predicate<Variant> applies) {
        List<Choice> choices = values.map(
                        value -> new Choice(name, String.valueOf(value), config -> setter.accept(config, value)))
                .toList();
        return new Matrix(
                collector,
                Stream.concat(axes.stream(), Stream.of(new Axis(choices, applies)))
                        .toList());
    }

    private static Predicate<Variant> has(Trait trait) {
        return variant -> variant.collector().traits().contains(trait);
    }

    private static HeapConfig sample(Variant variant) {
        return variant.config(HeapConfig.MIN_HEAP_BYTES);
    }

    private static Stream<String> names(Class<? extends Plugin> kind) {
        return Plugins.installed().all(kind).stream().map(Plugin::name);
    }
}
