package dev.heaplab.gc.collectors;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.CollectorContract;
import dev.heaplab.contract.Matrix;
import dev.heaplab.gc.barrier.SnapshotBarrier;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.verdict.Seeds;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** The contract finds a built-in collector out when one of its parts is made to miss something. */
class GenerationFaultsTest {
    private static final Consumer<CollectorContract> SCRIPTS = CollectorContract::anyScriptAgreesWithTheShadow;

    @Test
    void aMissedBarrier(TestInfo test) {
        expect(test, true, withBarrier(new Generational.Serial(), _ -> Barrier.NONE), SCRIPTS);
    }

    @Test
    void aBarrierThatSkipsSlotsThatWereNull(TestInfo test) {
        expect(
                test,
                true,
                withBarrier(
                        new Generational.Serial(),
                        sound -> onWrite((mutator, holder, slot, old, ref) -> {
                            if (old != 0) {
                                sound.onWrite(mutator, holder, slot, old, ref);
                            }
                        })),
                SCRIPTS);
    }

    @Test
    void aBulkCopyThatDirtiesOnlyItsFirstCard(TestInfo test) {
        expect(
                test,
                false,
                withBarrier(new Generational.Serial(), sound -> {
                    long[] lastSlot = {0};
                    return onWrite((mutator, holder, slot, old, ref) -> {
                        if (slot - lastSlot[0] != 4 && slot - lastSlot[0] != 8) {
                            sound.onWrite(mutator, holder, slot, old, ref);
                        }
                        lastSlot[0] = slot;
                    });
                }),
                CollectorContract::bulkCopiesAndAtomicUpdatesPassTheBarrier);
    }

    @Test
    void aSnapshotBarrierThatMissesLargeObjects(TestInfo test) {
        CollectorPlugin plugin = withBarrier(new Cms(), sound -> new Barrier() {
            @Override
            public void onWrite(MutatorContext mutator, long holder, long slot, int oldRef, int newRef) {
                Barrier used = slot - holder < 512 ? sound : ((SnapshotBarrier) sound).next();
                used.onWrite(mutator, holder, slot, oldRef, newRef);
            }

            @Override
            public void onWeakRead(MutatorContext mutator, int ref) {
                sound.onWeakRead(mutator, ref);
            }
        });
        expect(test, false, plugin, CollectorContract::fieldsOverwrittenDuringConcurrentMarkingLoseNothing);
    }

    @Test
    void aYoungCollectionThatFreesWhatItDidNotTrace(TestInfo test) {
        expect(
                test,
                true,
                new Faulty(
                        new Generational.Serial(),
                        collector -> intercept(Collector.class, collector, (method, arguments) -> {
                            if (!method.getName().equals("collect")) {
                                return null;
                            }
                            Pause pause = (Pause) arguments[0];
                            collector.collect(intercept(Pause.class, pause, (call, fates) -> {
                                if (!call.getName().equals("sweepYoungWeak")) {
                                    return null;
                                }
                                LongUnaryOperator fate = (LongUnaryOperator) fates[0];
                                pause.sweepWeak(address -> collector.isYoung(address) ? fate.applyAsLong(address) : 0);
                                return true;
                            }));
                            return true;
                        })),
                SCRIPTS);
    }

    @Test
    void noBuiltInFailsOnThoseSeeds() {
        assumeTrue(Seeds.COUNT > 1, "each built-in's own test runs one seed");
        BuiltIns.all()
                .forEach(
                        plugin -> System.out.println(Seeds.expectSound(plugin.name(), seed -> contract(plugin, seed))));
    }

    private static void expect(
            TestInfo test, boolean shrinks, CollectorPlugin faulty, Consumer<CollectorContract> property) {
        System.out.println(Seeds.expectCaught(
                test.getTestMethod().orElseThrow().getName(),
                shrinks,
                seed -> contract(faulty, seed),
                property,
                "broken invariant"));
    }

    private static CollectorContract contract(CollectorPlugin plugin, long seed) {
        return new CollectorContract() {
            @Override
            protected CollectorPlugin collector() {
                return plugin;
            }

            @Override
            protected Matrix matrix() {
                return BuiltIns.matrix(plugin);
            }

            @Override
            protected long seed() {
                return seed;
            }
        };
    }

    private static CollectorPlugin withBarrier(CollectorPlugin sound, UnaryOperator<Barrier> fault) {
        return new Faulty(
                sound,
                collector -> intercept(
                        Collector.class,
                        collector,
                        (method, _) -> method.getName().equals("barrier") ? fault.apply(collector.barrier()) : null));
    }

    private static Barrier onWrite(WriteBarrier barrier) {
        return barrier;
    }

    /** Passes on every call for which {@code replacement} returns null. */
    private static <T> T intercept(Class<T> type, T sound, BiFunction<Method, Object[], Object> replacement) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (_, method, arguments) -> {
                    try {
                        Object replaced = replacement.apply(method, arguments);
                        return replaced != null ? replaced : method.invoke(sound, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }

    private interface WriteBarrier extends Barrier {
        @Override
        void onWrite(MutatorContext mutator, long holder, long slot, int oldRef, int newRef);
    }

    private record Faulty(CollectorPlugin sound, UnaryOperator<Collector> fault) implements CollectorPlugin {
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
            return fault.apply(sound.create(heap));
        }
    }
}
