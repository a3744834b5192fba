package dev.heaplab.gc.trace;

import dev.heaplab.collector.HeapContext;
import dev.heaplab.plugin.Specialized;
import java.lang.invoke.MethodHandles;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Creates one heap's instances of a hot loop, whose class is {@link Specialized} unless the heap is small. */
final class Loops<T> {
    private final HeapContext heap;
    private final boolean specialized;
    private final Specialized<T> implementation;

    Loops(HeapContext heap, Class<T> type, Class<? extends T> template, Object constant) {
        this.heap = heap;
        specialized = heap.pages().end() - heap.pages().start() >= Specialized.MIN_HEAP_BYTES;
        implementation = new Specialized<>(MethodHandles.lookup(), type, template, specialized ? constant : null);
    }

    T create(Object... arguments) {
        return implementation.create(arguments);
    }

    /** Has a class of this heap's own {@linkplain HeapContext#rehearse rehearsed}, on the stage that it is given. */
    void rehearse(Function<Stage, IntConsumer> play) {
        if (specialized) {
            heap.rehearse(() -> play.apply(new Stage(heap)));
        }
    }
}
