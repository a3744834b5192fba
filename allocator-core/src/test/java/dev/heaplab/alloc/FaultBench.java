package dev.heaplab.alloc;

import dev.heaplab.alloc.contract.AllocatorContract;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import dev.heaplab.verdict.Seeds;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/** Each test of a subclass is a plugin with one fault, which the property that is meant for it must name. */
abstract class FaultBench {
    private String fault;

    @BeforeEach
    void name(TestInfo test) {
        fault = test.getDisplayName();
    }

    static AllocatorContract contract(AllocatorPlugin plugin, long seed) {
        return new AllocatorContract() {
            @Override
            protected AllocatorPlugin plugin() {
                return plugin;
            }

            @Override
            protected long seed() {
                return seed;
            }
        };
    }

    static AllocatorPlugin strategy(Function<PageSource, Strategy> factory) {
        return new SizeLists() {
            @Override
            public Strategy create(PageSource pages, Settings settings) {
                return factory.apply(pages);
            }
        };
    }

    void shrinks(AllocatorPlugin faulty, Consumer<AllocatorContract> property, String pattern) {
        System.out.println(Seeds.expectCaught(fault, true, seed -> contract(faulty, seed), property, pattern));
    }

    void caught(AllocatorPlugin faulty, Consumer<AllocatorContract> property, String pattern) {
        System.out.println(Seeds.expectCaught(fault, false, seed -> contract(faulty, seed), property, pattern));
    }
}
