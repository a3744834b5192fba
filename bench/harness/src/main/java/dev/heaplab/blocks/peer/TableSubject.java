package dev.heaplab.blocks.peer;

import dev.heaplab.alloc.Counters;
import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Subject;
import java.util.function.Function;

/** A subject that needs nothing but a table of addresses. */
final class TableSubject implements Subject {
    private final long[] addresses;
    private final Function<long[], Blocks> handles;

    TableSubject(int slots, Function<long[], Blocks> handles) {
        this.addresses = new long[slots];
        this.handles = handles;
    }

    @Override
    public Blocks attach(Counters counters) {
        return handles.apply(addresses);
    }

    @Override
    public Object table() {
        return addresses;
    }
}
