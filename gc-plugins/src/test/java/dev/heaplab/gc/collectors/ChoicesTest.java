package dev.heaplab.gc.collectors;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.heap.HeapConfig;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    @Test
    void aChoiceThatTheCollectorWouldIgnoreIsRefused() {
        assertThatThrownBy(() -> new HeapConfig().allocator("tlsf").create())
                .hasMessageContaining("parnew uses no allocator");
        assertThatThrownBy(
                        () -> new HeapConfig().collector("serial").gcThreads(2).create())
                .hasMessageContaining("serial is not parallel");
        assertThatThrownBy(() -> new HeapConfig().collector("nogc").gcEvery(1).create())
                .hasMessageContaining("nogc never collects");
    }
}
