package dev.heaplab.gc.collectors;

import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.contract.Action;
import dev.heaplab.contract.Actor;
import dev.heaplab.contract.Script;
import dev.heaplab.contract.ShadowHeap;
import dev.heaplab.contract.Specimen;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.Kind;
import dev.heaplab.model.Access;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every collector at the ends of the range of heap sizes. */
class HeapSizeTest {
    private static final String COLLECTORS = "dev.heaplab.gc.collectors.BuiltIns#collecting";
    private static final int CHUNK_LENGTH = 1000;

    @ParameterizedTest
    @MethodSource(COLLECTORS)
    void theSmallestHeapWorks(String collector) {
        for (Access access : Access.values()) {
            ShadowHeap.check(config(collector, HeapConfig.MIN_HEAP_BYTES).access(access), actor -> {
                actor.prepend(actor.slot(0), 100);
                for (int count = 0; count < 20_000; count++) {
                    actor.slot(1).set(actor.create(Specimen.NODE, 0));
                }
            });
        }
    }

    @ParameterizedTest
    @MethodSource(COLLECTORS)
    void aHeapOfAnOddSizeWorksWhileItCollectsAtEveryFewAllocations(String collector) {
        ShadowHeap.check(
                config(collector, 333_333).minBytes(77_777).gcEvery(97),
                actor -> Script.run(
                        actor, Action.random(new SplittableRandom(1)).limit(200).toList()));
    }

    @ParameterizedTest
    @MethodSource(COLLECTORS)
    void oneArrayCanFillAThirdOfAHeapThatHasYetToGrow(String collector) {
        ShadowHeap.check(config(collector, 6 * MIB).minBytes(MIB / 4), actor -> {
            for (int round = 0; round < 5; round++) {
                actor.prepend(actor.slot(0), 100);
                actor.slot(1).set(null);
                actor.slot(1).set(actor.create(Specimen.LONGS, (int) (2 * MIB / Long.BYTES)));
                actor.churn(MIB);
            }
        });
    }

    /** A semispace holds half as much, and passes 4 GiB in its upper half. */
    @ParameterizedTest
    @MethodSource(COLLECTORS)
    @EnabledIfSystemProperty(named = "heaplab.stress", matches = "true")
    void aHeapOf6GibIsFilledPast4GibAndCollected(String collector) {
        long liveBytes = collector.equals("semispace") ? 5 * GIB / 2 : 9 * GIB / 2;
        int chunks = (int) (liveBytes / CHUNK_LENGTH / Long.BYTES);
        // Verifying around each of thousands of young collections would take minutes.
        ShadowHeap.check(config(collector, 6 * GIB).verify(false), Duration.ofMinutes(10), actor -> {
            Heap heap = actor.shadow().heap();
            long frame = heap.pushRef(actor.mutator(), heap.arrayType(Kind.REF).allocate(actor.mutator(), chunks));
            for (int index = 0; index < chunks; index++) {
                addChunk(actor, frame, index);
            }
            actor.collect();
            long highest = checkChunks(actor, frame, chunks);
            for (int index = 0; index < chunks; index += 2) {
                addChunk(actor, frame, index);
            }
            actor.collect();
            assertThat(Math.max(highest, checkChunks(actor, frame, chunks))).isGreaterThan(4 * GIB + GIB / 4);
            assertThat(heap.statistics().heldBytes()).isGreaterThan(liveBytes);
        });
    }

    /** Chunks have no shadow, which would not fit the Java heap. */
    private static void addChunk(Actor actor, long frame, int index) {
        Heap heap = actor.shadow().heap();
        ArrayType longs = heap.arrayType(Kind.LONG);
        int chunk = longs.allocate(actor.mutator(), CHUNK_LENGTH);
        longs.setLong(chunk, 0, index);
        longs.setLong(chunk, CHUNK_LENGTH - 1, ~index);
        heap.arrayType(Kind.REF).setRef(actor.mutator(), heap.getSlot(frame, 0), index, chunk);
    }

    /** Verifies the heap too. Returns the highest address of any chunk. */
    private static long checkChunks(Actor actor, long frame, int chunks) {
        Heap heap = actor.shadow().heap();
        Mutator mutator = actor.mutator();
        heap.verify(mutator);
        ArrayType longs = heap.arrayType(Kind.LONG);
        return IntStream.range(0, chunks)
                .mapToLong(index -> {
                    int chunk = heap.arrayType(Kind.REF).getRef(mutator, heap.getSlot(frame, 0), index);
                    assertThat(longs.getLong(chunk, 0)).isEqualTo(index);
                    assertThat(longs.getLong(chunk, CHUNK_LENGTH - 1)).isEqualTo(~index);
                    return heap.addressOf(chunk);
                })
                .max()
                .orElseThrow();
    }

    private static HeapConfig config(String collector, long maxBytes) {
        return new HeapConfig().collector(collector).maxBytes(maxBytes).verify(true);
    }
}
