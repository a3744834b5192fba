package dev.heaplab.contract;

import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Trait;
import dev.heaplab.verdict.Contract;
import dev.heaplab.verdict.Seeds;
import java.time.Duration;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/** Each test of a subclass is a collector with one fault, which the property that is meant for it must name. */
abstract class FaultBench {
    static final Consumer<CollectorContract> SCRIPTS = CollectorContract::anyScriptAgreesWithTheShadow;

    Duration patience = Contract.PATIENCE;

    private String fault;

    @BeforeEach
    void name(TestInfo test) {
        fault = test.getDisplayName();
    }

    static CollectorPlugin faulty(Function<HeapContext, Collector> factory, Trait... traits) {
        return new Cheney() {
            @Override
            public Set<Trait> traits() {
                return Set.of(traits);
            }

            @Override
            public Collector create(HeapContext heap) {
                return factory.apply(heap);
            }
        };
    }

    CollectorContract contract(CollectorPlugin plugin, long seed) {
        return new CollectorContract() {
            @Override
            protected CollectorPlugin collector() {
                return plugin;
            }

            @Override
            protected long seed() {
                return seed;
            }

            @Override
            protected Duration patience() {
                return patience;
            }
        };
    }

    void shrinks(CollectorPlugin faulty, Consumer<CollectorContract> property, String pattern) {
        System.out.println(Seeds.expectCaught(fault, true, seed -> contract(faulty, seed), property, pattern));
    }

    void caught(CollectorPlugin faulty, Consumer<CollectorContract> property, String pattern) {
        System.out.println(Seeds.expectCaught(fault, false, seed -> contract(faulty, seed), property, pattern));
    }
}
