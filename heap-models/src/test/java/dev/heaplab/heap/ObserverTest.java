package dev.heaplab.heap;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.Pause;
import dev.heaplab.layout.Kind;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a heap reports of itself. */
class ObserverTest {
    @AutoClose
    private final HeapFixture test = new HeapFixture(HeapFixture.config().path("cas"));

    @Test
    void anEventTellsWhatItsCollectionDid() {
        test.list(100);
        test.heap.popFrame(test.mutator, test.list(50));
        test.collect();
        CollectionEvent event = test.events.getFirst();
        long cellBytes = test.cell.sizeBytes();
        assertThat(event.cause()).isEqualTo(Cause.REQUESTED);
        assertThat(event.scope()).isEqualTo(Pause.Scope.FULL);
        assertThat(event.usedBeforeBytes()).isEqualTo(150 * cellBytes);
        assertThat(event.copiedBytes()).isEqualTo(100 * cellBytes);
        assertThat(event.freedBytes()).isEqualTo(50 * cellBytes);
        assertThat(event.capacityBytes()).isEqualTo(MIB);
        assertThat(event.phases()).map(CollectionEvent.Phase::name).containsExactly("copy", "weak");
        long phaseNanos =
                event.phases().stream().mapToLong(CollectionEvent.Phase::nanos).sum();
        assertThat(event.safepointNanos()).isBetween(0L, event.pauseNanos() - phaseNanos);
    }

    @Test
    void statisticsAddUpTheEvents() {
        for (int count = 0; count < 100_000; count++) {
            test.cell(count);
        }
        HeapStatistics statistics = test.heap.statistics();
        assertThat(test.events).map(CollectionEvent::id).containsExactly(0, 1, 2);
        assertThat(test.events).map(CollectionEvent::cause).containsOnly(Cause.ALLOCATION_FAILURE);
        assertThat(statistics.collections()).isEqualTo(3);
        assertThat(statistics.fullCollections()).isEqualTo(3);
        var pauses = test.events.stream().mapToLong(CollectionEvent::pauseNanos).summaryStatistics();
        assertThat(statistics.pauseNanos()).isEqualTo(pauses.getSum());
        assertThat(statistics.maxPauseNanos()).isEqualTo(pauses.getMax());
        assertThat(statistics.peakHeldBytes()).isEqualTo(MIB);
    }

    @Test
    void countersAreKeptForEachMutatorAndOutliveIt() {
        test.list(10);
        Counters others;
        try (Mutator other = test.heap.attach()) {
            test.cell.allocate(other);
            others = other.counters();
        }
        assertThat(others.atomics).isPositive().isLessThan(test.mutator.counters().atomics);
        assertThat(test.heap.statistics().counters().atomics)
                .isEqualTo(others.atomics + test.mutator.counters().atomics);
    }

    @Test
    void anObserverWalksTheHeapBeforeOutOfMemoryAndHearsOfClosingOnce() {
        List<Object> heard = new ArrayList<>();
        test.heap.addObserver(new HeapObserver() {
            @Override
            public void onOutOfMemory(HeapWalk walk, long requestBytes) {
                walk.forEachObject(ref -> heard.add(walk.typeOf(ref)));
                heard.add(requestBytes);
            }

            @Override
            public void onClose() {
                heard.add("closed");
            }
        });
        test.list(1);
        ArrayType bytes = test.heap.arrayType(Kind.BYTE);
        assertThatThrownBy(() -> bytes.allocate(test.mutator, 900_000)).isInstanceOf(OutOfHeapException.class);
        test.heap.close();
        test.heap.close();
        assertThat(heard).containsExactly(test.cell, bytes.sizeBytes(900_000), "closed");
        assertThat(test.events.getLast().cause()).isEqualTo(Cause.LAST_RESORT);
    }

    @Test
    void anObserverThatThrowsLeavesTheHeapUsable() {
        test.heap.addObserver(new HeapObserver() {
            @Override
            public void onCollection(CollectionEvent event) {
                if (event.id() == 0) {
                    throw new IllegalStateException("the disk is full");
                }
            }
        });
        test.list(2);
        assertThatThrownBy(test::collect).hasMessage("the disk is full");
        assertThat(test.collect()).isEqualTo(2L * test.cell.sizeBytes());
    }

    @Test
    void gcEveryCollectsAtEveryNthAllocation() {
        try (HeapFixture often = new HeapFixture(HeapFixture.config().gcEvery(10))) {
            often.list(59);
            assertThat(often.events).map(CollectionEvent::cause).hasSize(5).containsOnly(Cause.PROVOKED);
            assertThat(often.collect()).isEqualTo(59L * often.cell.sizeBytes());
        }
    }
}
