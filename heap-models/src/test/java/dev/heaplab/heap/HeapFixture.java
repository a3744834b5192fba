package dev.heaplab.heap;

import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.contract.Cheney;
import dev.heaplab.layout.Kind;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A small heap with one mutator, a type of list cells, and a record of its collections. */
public final class HeapFixture implements AutoCloseable {
    public final Heap heap;
    public final Mutator mutator;
    public final ObjectType cell;
    public final Field next;
    public final Field value;
    public final List<CollectionEvent> events = new CopyOnWriteArrayList<>();

    public HeapFixture(HeapConfig config) {
        heap = config.create();
        mutator = heap.attach();
        cell = heap.defineType("Cell", Kind.REF.field("next"), Kind.INT.field("value"));
        next = cell.field("next");
        value = cell.field("value");
        heap.addObserver(new HeapObserver() {
            @Override
            public void onCollection(CollectionEvent event) {
                events.add(event);
            }
        });
    }

    public static HeapConfig config() {
        return new HeapConfig().collector(new Cheney()).maxBytes(MIB).verify(true);
    }

    public int cell(int number) {
        int ref = cell.allocate(mutator);
        value.setInt(ref, number);
        return ref;
    }

    /** A frame whose slot holds a list of this many cells. */
    public long list(int cells) {
        long frame = heap.pushFrame(mutator, 1);
        for (int number = 0; number < cells; number++) {
            int head = cell(number);
            next.setRef(mutator, head, heap.getSlot(frame, 0));
            heap.setSlot(frame, 0, head);
        }
        return frame;
    }

    /** Collects, and returns the bytes that are then in use. */
    public long collect() {
        heap.collect(mutator);
        return events.getLast().usedAfterBytes();
    }

    @Override
    public void close() {
        mutator.close();
        heap.close();
    }
}
