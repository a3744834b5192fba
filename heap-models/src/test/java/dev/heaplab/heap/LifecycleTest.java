package dev.heaplab.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.heaplab.contract.Crew;
import dev.heaplab.layout.Kind;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Blocking, closing, and heaps side by side. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LifecycleTest {
    @AutoClose
    private final HeapFixture test = new HeapFixture(HeapFixture.config());

    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

    private final Heap heap = test.heap;
    private final Mutator mutator = test.mutator;

    @Test
    void aBlockedMutatorLetsOthersCollectAndItsFramesFollow() throws Exception {
        long frame = heap.pushRef(mutator, test.cell(4));
        int before = heap.getSlot(frame, 0);
        mutator.blocking(() -> collectElsewhere().get());
        assertThat(heap.getSlot(frame, 0)).isNotEqualTo(before);
        assertThat(test.value.getInt(heap.getSlot(frame, 0))).isEqualTo(4);
    }

    @Test
    void anInspectorThatWouldWaitForItselfIsRefusedAndTheHeapStaysUsable() throws Exception {
        long frame = heap.pushRef(mutator, test.cell(4));
        List<Runnable> calls = List.of(
                () -> test.cell(5),
                () -> heap.collect(mutator),
                () -> heap.verify(mutator),
                mutator::safepoint,
                heap::attach,
                heap::close);
        for (Runnable call : calls) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> heap.inspect(mutator, walk -> {
                        call.run();
                        return walk;
                    }))
                    .withMessageContaining("has stopped the heap");
        }
        mutator.blocking(() -> collectElsewhere().get());
        assertThat(test.value.getInt(heap.getSlot(frame, 0))).isEqualTo(4);
    }

    @Test
    void aCollectionWaitsForARunningMutatorsSafepoint() throws Exception {
        Future<?> collection = collectElsewhere();
        awaitRequest();
        assertThat(test.events).isEmpty();
        mutator.safepoint();
        collection.get();
        assertThat(test.events).hasSize(1);
    }

    @Test
    void aThreadThatAttachesDuringAStopWaitsForItsEnd() throws InterruptedException {
        Thread late = Thread.ofPlatform().unstarted(() -> heap.attach().close());

        Thread.State duringStop = heap.inspect(mutator, _ -> {
            late.start();
            while (late.isAlive() && late.getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
            }
            return late.getState();
        });
        late.join();

        assertThat(duringStop).isEqualTo(Thread.State.WAITING);
    }

    @Test
    void aStopThatIsNoLongerWantedRunsNothing() {
        assertThat(heap.runtime().collections.whileStopped(() -> false, () -> fail("it ran")))
                .isFalse();
    }

    @Test
    void aMutatorThatClosesReleasesAWaitingCollection() throws Exception {
        Future<?> collection = collectElsewhere();
        awaitRequest();
        mutator.close();
        collection.get();
        assertThat(test.events).hasSize(1);
    }

    @Test
    void closingTheHeapFailsAWaitingCollection() {
        Future<?> collection = collectElsewhere();
        awaitRequest();
        heap.close();
        assertThatThrownBy(collection::get).cause().hasMessageContaining("closed");
    }

    @Test
    void blockingEndsWhenTheWaitThrows() {
        assertThatThrownBy(() -> mutator.blocking(() -> {
                    throw new IOException("cut off");
                }))
                .hasMessage("cut off");
        assertThat(test.collect()).isZero();
    }

    @Test
    void blockingDoesNotNest() {
        assertThatIllegalStateException().isThrownBy(mutator::endBlocking).withMessageContaining("not blocked");
        mutator.beginBlocking();
        assertThatIllegalStateException().isThrownBy(mutator::beginBlocking).withMessageContaining("is blocked");
        assertThatIllegalStateException().isThrownBy(test::collect).withMessageContaining("is blocked");
    }

    @Test
    void aClosedMutatorRefusesWork() {
        test.cell(1);
        mutator.close();
        mutator.close();
        for (Runnable work : List.<Runnable>of(() -> test.cell(2), test::collect, () -> heap.pushFrame(mutator, 1))) {
            assertThatIllegalStateException().isThrownBy(work::run).withMessage("this mutator is closed");
        }
    }

    @Test
    void aClosedHeapRefusesWorkAndHoldsNoPage() {
        test.list(1000);
        heap.close();
        heap.close();
        assertThat(heap.model().memory().residentBytes()).isZero();
        for (Runnable work : List.<Runnable>of(
                heap::attach,
                test::collect,
                () -> heap.newRoot("late"),
                () -> heap.defineType("Late", Kind.INT.field("x")),
                () -> test.list(100_000))) {
            assertThatIllegalStateException().isThrownBy(work::run).withMessageContaining("closed");
        }
    }

    @Test
    void heapsInOneProcessCollectIndependently() {
        long frame = heap.pushRef(mutator, test.cell(8));
        Crew.run(4, Duration.ofSeconds(50), number -> {
            try (HeapFixture own = new HeapFixture(HeapFixture.config())) {
                own.list(100 * number);
                assertThat(own.collect()).isEqualTo(100L * number * own.cell.sizeBytes());
            }
        });
        assertThat(test.events).isEmpty();
        assertThat(test.value.getInt(heap.getSlot(frame, 0))).isEqualTo(8);
    }

    @Test
    void mutatorsAndTypesOfAnotherHeapAreRefused() {
        try (HeapFixture other = new HeapFixture(HeapFixture.config())) {
            for (Runnable work : List.<Runnable>of(
                    () -> test.cell.allocate(other.mutator),
                    () -> heap.collect(other.mutator),
                    () -> heap.verify(other.mutator),
                    () -> heap.pushFrame(other.mutator, 1),
                    () -> heap.pushRef(other.mutator, Heap.NULL),
                    () -> heap.defineType("Child", other.cell, List.of()))) {
                assertThatIllegalArgumentException().isThrownBy(work::run).withMessageContaining("another heap");
            }
        }
    }

    private Future<?> collectElsewhere() {
        return CompletableFuture.runAsync(
                () -> {
                    try (Mutator other = heap.attach()) {
                        heap.collect(other);
                    }
                },
                threads);
    }

    private void awaitRequest() {
        while (!heap.runtime().safepoints.isArmed()) {
            Thread.onSpinWait();
        }
    }
}
