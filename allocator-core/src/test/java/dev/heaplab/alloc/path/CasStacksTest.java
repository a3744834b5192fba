package dev.heaplab.alloc.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.alloc.Counters;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.MemoryProbe;
import dev.heaplab.memory.PageSource;
import org.junit.jupiter.api.Test;

class CasStacksTest {
    @Test
    void aPopThatSleptThroughPopPopPushRetries() {
        PageSource pages = new PageSource(Memory.reserve(1 << 16));
        Memory heads = pages.sideTable(CasStacks.HEADS_BYTES);
        CasStacks stacks = new CasStacks(pages, heads, 1024);
        Counters sleeper = new Counters();
        Counters other = new Counters();
        long a = pages.take(32);
        long b = a + 16;
        stacks.push(b, 16, other);
        stacks.push(a, 16, other);
        heads.probe((access, _, _) -> {
            if (access == MemoryProbe.Access.ATOMIC_UPDATE) {
                heads.probe(null);
                assertThat(new long[] {stacks.pop(16, other), stacks.pop(16, other)})
                        .containsExactly(a, b);
                stacks.push(a, 16, other);
            }
        });
        assertThat(stacks.pop(16, sleeper)).isEqualTo(a);
        assertThat(stacks.pop(16, sleeper)).as("b has an owner").isZero();
        assertThat(sleeper.casRetries).isOne();
    }
}
