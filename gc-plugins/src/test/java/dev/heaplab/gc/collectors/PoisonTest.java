package dev.heaplab.gc.collectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.heap.BrokenHeapException;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import dev.heaplab.model.Access;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PoisonTest {
    private static final String HINT = "raw reference held across a safepoint";

    @ParameterizedTest
    @MethodSource("dev.heaplab.gc.collectors.BuiltIns#collecting")
    void aReferenceToAFreedObjectFailsWhereItIsUsed(String collector) {
        for (Access access : Access.values()) {
            try (Heap heap = config(collector).access(access).create();
                    Mutator mutator = heap.attach()) {
                ObjectType cell = heap.defineType("Cell", Kind.INT.field("value"));
                Field value = cell.field("value");
                long frame = heap.pushRef(mutator, cell.allocate(mutator));
                value.setInt(heap.getSlot(frame, 0), 7);
                int raw = cell.allocate(mutator);
                int rawArray = heap.arrayType(Kind.INT).allocate(mutator, 3);
                heap.collect(mutator);
                assertThat(value.getInt(heap.getSlot(frame, 0))).isEqualTo(7);
                assertThatThrownBy(() -> value.getInt(raw))
                        .isInstanceOf(BrokenHeapException.class)
                        .hasMessageContainingAll("stale reference to 0x", HINT);
                assertThatThrownBy(() -> heap.arrayType(Kind.INT).setInt(rawArray, 0, 1))
                        .hasMessageContaining(HINT);
                heap.setSlot(frame, 0, raw);
                assertThatThrownBy(() -> heap.collect(mutator)).hasMessageContainingAll("stack slot 0", HINT);
            }
        }
    }

    @Test
    void soDoesOneToAnObjectThatHasMoved() {
        try (Heap heap = config("serial").create();
                Mutator mutator = heap.attach()) {
            ObjectType cell = heap.defineType("Cell", Kind.INT.field("value"));
            int raw = cell.allocate(mutator);
            heap.pushRef(mutator, raw);
            heap.collectYoung(mutator);
            assertThatThrownBy(() -> cell.field("value").getInt(raw)).hasMessageContaining(HINT);
        }
    }

    @Test
    void pagesThatWereGivenBackAreOverwritten() {
        try (Heap heap = config("mark-sweep").create();
                Mutator mutator = heap.attach()) {
            long address = heap.addressOf(heap.arrayType(Kind.LONG).allocate(mutator, 30_000));
            heap.collect(mutator);
            assertThat(heap.model().memory().getLong(address + 64)).isEqualTo(0xDBDB_DBDB_DBDB_DBDBL);
        }
    }

    private static HeapConfig config(String collector) {
        return new HeapConfig().collector(collector).maxBytes(1 << 20).verify(true);
    }
}
