package dev.heaplab.model;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapFixture;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.memory.PageSource;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class HandleTest {
    private static final int HANDLE_BYTES = 8;

    @AutoClose
    private final HeapFixture test = new HeapFixture(HeapFixture.config().access(Access.HANDLE));

    private final Heap heap = test.heap;

    @Test
    void aMoveChangesOnlyTheHandle() {
        long frame = test.list(2);
        int head = heap.getSlot(frame, 0);
        int tail = test.next.getRef(test.mutator, head);
        long before = heap.addressOf(tail);
        test.collect();
        assertThat(heap.getSlot(frame, 0)).isEqualTo(head);
        assertThat(test.next.getRef(test.mutator, head)).isEqualTo(tail);
        assertThat(heap.addressOf(tail)).isNotEqualTo(before);
    }

    @Test
    void aHandleHoldsTheAddressesOfInstanceDataAndTypeData() {
        int ref = test.cell(1);
        long handle = ObjectModel.expand(ref);
        assertThat(ObjectModel.expand(heap.model().readRef(handle))).isEqualTo(heap.addressOf(ref));
        assertThat(heap.model().readRef(handle + HANDLE_BYTES / 2)).isEqualTo(test.cell.pointer());
    }

    @Test
    void deadHandlesAreReusedAmongLiveOnes() {
        Set<Integer> seen = new HashSet<>();
        for (int round = 0; round < 50; round++) {
            test.list(1);
            for (int count = 0; count < 1000; count++) {
                seen.add(test.cell(count));
            }
            test.collect();
        }
        assertThat(seen).hasSizeLessThan(2500);
    }

    @Test
    void theHandlesThatAMutatorLeftUnusedGoToTheNext() {
        Set<Long> pages = new HashSet<>();
        for (int count = 0; count < 100; count++) {
            try (Mutator brief = heap.attach()) {
                pages.add(ObjectModel.expand(test.cell.allocate(brief)) / PageSource.PAGE_BYTES);
            }
        }

        assertThat(pages).hasSize(1);
    }

    @Test
    void thePoolCountsAgainstTheBudget() {
        assertThatThrownBy(() -> test.list(Integer.MAX_VALUE)).isInstanceOf(OutOfHeapException.class);
        long[] cells = {0};
        heap.inspect(test.mutator, walk -> {
            walk.forEachObject(_ -> cells[0]++);
            return cells;
        });
        // A copying collector holds each cell twice.
        assertThat(cells[0] * (2L * test.cell.sizeBytes() + HANDLE_BYTES)).isBetween(MIB - MIB / 50, MIB);
    }
}
