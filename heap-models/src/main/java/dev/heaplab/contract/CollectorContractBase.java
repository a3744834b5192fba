package dev.heaplab.contract;

import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.Trait;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.model.Access;
import dev.heaplab.verdict.Contract;
import dev.heaplab.verdict.Delays;
import dev.heaplab.verdict.FieldProbe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a test tells the {@link CollectorContract}, and how the contract makes heaps from it. */
public abstract class CollectorContractBase extends Contract {
    static final boolean STRESS = Boolean.getBoolean("heaplab.stress");

    /** Each property has an instance of its own, and a cover takes a while to find. */
    private static final Map<List<Object>, List<Variant>> COVERS = new ConcurrentHashMap<>();

    CollectorContractBase() {}

    /** The plugin under test. */
    protected abstract CollectorPlugin collector();

    /** Override to {@linkplain Matrix#vary vary} the collector's own parameters too. */
    protected Matrix matrix() {
        return Matrix.of(collector());
    }

    /** How long one heap may run before it counts as a hang. */
    protected Duration patience() {
        return PATIENCE;
    }

    final boolean declares(Trait trait) {
        return collector().traits().contains(trait);
    }

    final void needs(Trait trait) {
        skipUnless(declares(trait), "the collector does not declare " + trait);
    }

    final void excludes(Trait trait) {
        skipUnless(!declares(trait), "the collector declares " + trait);
    }

    /** Runs a scenario on a few variants. */
    final void scenario(String purpose, long heapBytes, Consumer<Actor> program) {
        some(purpose).forEach(variant -> scenario(variant, variant.config(heapBytes), program));
    }

    final void scenario(Variant variant, HeapConfig config, Consumer<Actor> program) {
        check(setting(variant, config.maxBytes()), () -> ShadowHeap.check(config, patience(), program));
    }

    /** Runs a scenario on a few variants, with seeded delays at accesses to the heap and to the collector's fields. */
    final void race(String purpose, long heapBytes, Consumer<Actor> program) {
        CollectorPlugin instrumented = FieldProbe.instrument(CollectorPlugin.class, collector());
        for (Variant variant : some(purpose)) {
            scenario(
                    variant,
                    variant.config(heapBytes).collector(instrumented),
                    actor -> FieldProbe.during(
                            actor.shadow().heap().model().memory(),
                            new Delays(random(purpose + variant)),
                            () -> program.accept(actor)));
        }
    }

    /** Runs a script, and shrinks it if it fails. */
    final void script(Variant variant, long heapBytes, List<Action> script) {
        check(
                setting(variant, heapBytes),
                script,
                Action::simpler,
                some -> ShadowHeap.check(variant.config(heapBytes), patience(), actor -> Script.run(actor, some)));
    }

    final List<Variant> cover() {
        CollectorPlugin collector = collector();
        List<Object> key = List.of(getClass(), collector.name(), collector.traits(), seed());
        return COVERS.computeIfAbsent(key, _ -> matrix().pairwise(seed())).stream()
                .map(variant -> new Variant(collector, variant.choices()))
                .toList();
    }

    /** A few variants of the cover. The first has direct references and several GC threads, the second handles. */
    final List<Variant> some(String purpose) {
        List<Variant> variants = new ArrayList<>(cover());
        Collections.shuffle(variants, random(purpose));
        putFirst(variants, variant -> variant.has("access", Access.HANDLE));
        putFirst(variants, variant -> variant.has("access", Access.DIRECT) && !variant.has("gc-threads", 1));
        return STRESS ? variants : variants.subList(0, Math.min(effort(2, 4), variants.size()));
    }

    static String setting(Variant variant, long heapBytes) {
        return "%s, in a heap of %d bytes".formatted(variant, heapBytes);
    }

    private static void putFirst(List<Variant> variants, Predicate<Variant> wanted) {
        variants.stream().filter(wanted).findFirst().ifPresent(variant -> {
            variants.remove(variant);
            variants.addFirst(variant);
        });
    }
}
