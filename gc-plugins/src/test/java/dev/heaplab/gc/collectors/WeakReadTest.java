package dev.heaplab.gc.collectors;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.Kind;
import dev.heaplab.model.Access;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WeakReadTest {
    @ParameterizedTest
    @EnumSource
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anObjectTakenFromAWeakTableDuringConcurrentMarkingSurvives(Access access) {
        HeapConfig config = new HeapConfig().collector("cms").set("cms.trigger", 0.0);
        try (Heap heap = config.access(access).maxBytes(MIB).create();
                Mutator mutator = heap.attach()) {
            long frame = heap.pushRef(mutator, heap.arrayType(Kind.INT).allocate(mutator, 1));
            int[] table = {heap.getSlot(frame, 0)};
            heap.addWeakTable(fate -> table[0] = table[0] == Heap.NULL ? Heap.NULL : fate.applyAsInt(table[0]));
            heap.collect(mutator);
            heap.setSlot(frame, 0, Heap.NULL);

            // This is the initial mark, and the remark has to wait for the next safepoint.
            heap.collectYoung(mutator);
            long beforeRemark = heap.statistics().collections();
            heap.setSlot(frame, 0, heap.readWeak(mutator, table[0]));
            while (heap.statistics().collections() == beforeRemark) {
                mutator.safepoint();
            }

            assertThat(table[0]).isNotEqualTo(Heap.NULL).isEqualTo(heap.getSlot(frame, 0));
            heap.verify(mutator);
        }
    }
}
