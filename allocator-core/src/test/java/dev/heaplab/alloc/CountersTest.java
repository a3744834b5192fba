package dev.heaplab.alloc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountersTest {
    @ParameterizedTest
    @CsvSource({"tlsf,lock,2000", "tlsf,cas,2000", "tlsf,tlab,0", "bump,lock,1000", "bump,cas,1000", "sharded,lock,0"})
    void aWarmPairOfCallsCostsThePathsAtomics(String allocator, String path, long atomics) {
        Counters counters = new Counters();
        ThreadAllocator handle = create(allocator, path, Settings.defaults()).attach(counters);
        handle.free(handle.allocate(24));
        long before = counters.atomics;
        for (int i = 0; i < 1000; i++) {
            handle.free(handle.allocate(24));
        }
        assertThat(counters.atomics - before).isEqualTo(atomics);
        assertThat(counters.casRetries + counters.lockWaits).isZero();
    }

    @Test
    void eachThreadCountsItsOwnRefillsAndWaste() {
        Settings settings = Settings.defaults().with("tlab.policy", "fixed").with("tlab.size", "1k");
        Allocator allocator = create("bump", "tlab", settings);
        Counters first = new Counters();
        Counters second = new Counters();
        ThreadAllocator early = allocator.attach(first);
        ThreadAllocator late = allocator.attach(second);
        early.allocate(56);
        for (int i = 0; i < 48; i++) {
            late.allocate(56);
        }
        early.close();
        assertThat(new long[] {first.refills, first.wasteBytes}).containsExactly(1, 1024 - 64);
        assertThat(new long[] {second.refills, second.wasteBytes}).containsExactly(3, 0);
    }

    private static Allocator create(String allocator, String path, Settings settings) {
        return settings.plugins()
                .get(AllocatorPlugin.class, allocator)
                .create(
                        new PageSource(Memory.reserve(1 << 20)),
                        settings.plugins().get(PathPlugin.class, path),
                        settings);
    }
}
