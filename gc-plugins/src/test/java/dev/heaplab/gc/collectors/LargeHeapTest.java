package dev.heaplab.gc.collectors;

import static dev.heaplab.plugin.Sizes.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Trait;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.Kind;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.Access;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a heap with loops of its own has: rehearsals, and side tables worth giving back. */
class LargeHeapTest {
    /** Runs {@code parnew}, and keeps its rehearsals for the test to play. */
    private static final class Spy implements CollectorPlugin {
        final List<Supplier<IntConsumer>> plays = new ArrayList<>();
        HeapContext context;

        @Override
        public Set<Trait> traits() {
            return Set.of(Trait.COMPACTS);
        }

        @Override
        @SuppressWarnings("unchecked")
        public Collector create(HeapContext heap) {
            context = heap;
            return new Generational.Parnew().create((HeapContext) Proxy.newProxyInstance(
                    HeapContext.class.getClassLoader(),
                    new Class<?>[] {HeapContext.class},
                    (_, method, arguments) -> method.getName().equals("rehearse")
                            ? plays.add((Supplier<IntConsumer>) arguments[0])
                            : method.invoke(heap, arguments)));
        }
    }

    @ParameterizedTest
    @CsvSource({"compact, DIRECT", "wide, DIRECT", "hotspot8, HANDLE", "wide, HANDLE"})
    void rehearsalsLeaveTheHeapAsItWas(String layout, Access access) {
        Spy spy = new Spy();
        HeapConfig config = new HeapConfig().collector(spy).layout(layout).access(access);
        try (Heap heap = config.maxBytes(12 * MIB + 4096).create();
                Mutator mutator = heap.attach()) {
            ArrayType links = heap.defineArrayType("Link", Kind.REF);
            long head = list(heap, mutator, links, 1000);
            Memory memory = heap.model().memory();
            long start = spy.context.pages().start();
            int bytes = (int) (spy.context.pages().end() - start);
            int before = memory.view(start, bytes).hashCode();

            assertThat(spy.plays).hasSize(3);
            for (IntConsumer play : spy.plays.stream().map(Supplier::get).toList()) {
                play.accept(0);
                play.accept(1);
            }

            assertThat(memory.view(start, bytes).hashCode()).isEqualTo(before);
            heap.collect(mutator);
            heap.verify(mutator);
            int length = 0;
            for (int link = heap.getSlot(head, 0); link != Heap.NULL; link = links.getRef(mutator, link, 0)) {
                length++;
            }
            assertThat(length).isEqualTo(1000);
        }
    }

    @Test
    void sideTablesShrinkWithTheHeap() {
        Spy spy = new Spy();
        try (Heap heap = new HeapConfig()
                        .collector(spy)
                        .minBytes(MIB)
                        .maxBytes(64 * MIB)
                        .create();
                Mutator mutator = heap.attach()) {
            ArrayType longs = heap.arrayType(Kind.LONG);
            long frame = heap.pushRef(mutator, longs.allocate(mutator, 4_000_000));
            heap.collect(mutator);
            assertThat(spy.context.pages().budget().sampleSideTables()).isGreaterThan(500_000);
            heap.popFrame(mutator, frame);
            heap.collect(mutator);
            assertThat(spy.context.pages().budget().sampleSideTables()).isLessThan(100_000);
            assertThat(spy.context.pages().budget().peakSideTableBytes()).isGreaterThan(500_000);
        }
    }

    private static long list(Heap heap, Mutator mutator, ArrayType links, int length) {
        long head = heap.pushFrame(mutator, 1);
        for (int count = 0; count < length; count++) {
            int link = links.allocate(mutator, 1);
            links.setRef(mutator, link, 0, heap.getSlot(head, 0));
            heap.setSlot(head, 0, link);
        }
        return head;
    }
}
