package dev.heaplab.gc.collectors;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.CollectorContract;
import dev.heaplab.contract.Variant;
import dev.heaplab.gc.barrier.SnapshotBarrier;
import dev.heaplab.plugin.Parameter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The contract finds a built-in collector out when it is given a barrier that misses something. */
class BarrierFaultsTest {
    private final CollectorContract contract = new SerialTest();

    @Test
    void youngObjectsInOldOnesAreForgotten() {
        Variant variant = new Variant(new Faulty(new Generational.Serial(), _ -> Barrier.NONE), List.of());
        assertThatThrownBy(() -> contract.bulkCopiesAndAtomicUpdatesPassTheBarrier(variant))
                .hasMessageContainingAll(
                        "broken invariant", "java.lang.Object[]@", "reached by mutator 1 stack slot 0");
    }

    @Test
    void overwrittenReferencesAreNotLogged() {
        Variant variant = new Variant(
                new Faulty(new Cms(), barrier -> ((SnapshotBarrier) barrier).next()),
                List.of(new Variant.Choice("cms.trigger", "0", config -> config.set("cms.trigger", 0))));
        // The contract gives each property several tries, and a race needs them.
        assertThatThrownBy(() -> Stream.generate(() -> variant)
                        .limit(6)
                        .forEach(contract::fieldsOverwrittenDuringConcurrentMarkingLoseNothing))
                .hasMessageContaining("broken invariant");
    }

    private record Faulty(CollectorPlugin sound, UnaryOperator<Barrier> fault) implements CollectorPlugin {
        @Override
        public Set<Trait> traits() {
            return sound.traits();
        }

        @Override
        public List<Parameter<?>> parameters() {
            return sound.parameters();
        }

        @Override
        public Collector create(HeapContext heap) {
            Collector collector = sound.create(heap);
            return (Collector) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Collector.class}, (_, method, arguments) -> {
                        try {
                            Object result = method.invoke(collector, arguments);
                            return result instanceof Barrier barrier ? fault.apply(barrier) : result;
                        } catch (InvocationTargetException e) {
                            throw e.getCause();
                        }
                    });
        }
    }
}
