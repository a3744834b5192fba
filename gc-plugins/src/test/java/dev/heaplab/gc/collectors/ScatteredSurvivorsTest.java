package dev.heaplab.gc.collectors;

import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.HeapReference;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.Kind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Heaps in which a few survivors lie scattered over 4 MiB of pages. */
class ScatteredSurvivorsTest {
    private static final int OBJECTS = 1 << 15;
    private static final int KEPT_ONE_IN = 32;
    private static final int GARBAGE_ARRAYS = 500;

    @ParameterizedTest
    @MethodSource("dev.heaplab.gc.collectors.BuiltIns#collecting")
    void aHeapThatShrinksKeepsRoomToAllocateIn(String collector) {
        HeapConfig config =
                new HeapConfig().collector(collector).minBytes(256 * KIB).maxBytes(11 * MIB);
        try (Heap heap = config.create();
                Mutator mutator = heap.attach()) {
            scatter(heap, mutator);
            heap.collect(mutator);
            long before = heap.statistics().collections();
            for (int count = 0; count < GARBAGE_ARRAYS; count++) {
                heap.arrayType(Kind.BYTE).allocate(mutator, 8000);
            }
            assertThat(heap.statistics().collections() - before).isLessThan(GARBAGE_ARRAYS / 10);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"immix", "sticky-immix", "cms", "parnew"})
    void compactingComesBeforeClearingSoftReferences(String collector) {
        try (Heap heap = new HeapConfig()
                        .collector(collector)
                        .maxBytes(9 * MIB / 2)
                        .create();
                Mutator mutator = heap.attach()) {
            ArrayType bytes = heap.arrayType(Kind.BYTE);
            HeapReference soft = heap.newReference(HeapReference.Strength.SOFT, bytes.allocate(mutator, 4), null);
            scatter(heap, mutator);
            bytes.allocate(mutator, (int) MIB);
            assertThat(soft.isCleared()).isFalse();
        }
    }

    private static void scatter(Heap heap, Mutator mutator) {
        long frame = heap.pushFrame(mutator, OBJECTS);
        for (int slot = 0; slot < OBJECTS; slot++) {
            heap.setSlot(frame, slot, heap.arrayType(Kind.BYTE).allocate(mutator, 116));
        }
        for (int slot = 0; slot < OBJECTS; slot++) {
            heap.setSlot(frame, slot, slot % KEPT_ONE_IN == 0 ? heap.getSlot(frame, slot) : Heap.NULL);
        }
    }
}
