package dev.heaplab.contract;

import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.heap.HeapConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One cell of a {@link Matrix}: a collector, and a value on each axis that applies. */
public record Variant(CollectorPlugin collector, List<Choice> choices) {
    /** One value on one axis. */
    public record Choice(String axis, String value, Consumer<HeapConfig> setter) {
        @Override
        public String toString() {
            return axis + "=" + value;
        }
    }

    /** A heap of this variant, with the verifier on. */
    public HeapConfig config(long maxBytes) {
        HeapConfig config = new HeapConfig().collector(collector);
        choices.forEach(choice -> choice.setter().accept(config));
        return config.maxBytes(maxBytes).verify(true);
    }

    boolean has(String axis, Object value) {
        return choices.stream().anyMatch(choice -> choice.axis.equals(axis) && choice.value.equals(value.toString()));
    }

    Variant with(Choice choice) {
        List<Choice> more = new ArrayList<>(choices);
        more.add(choice);
        return new Variant(collector, List.copyOf(more));
    }

    @Override
    public String toString() {
        return choices.stream().map(Choice::toString).collect(Collectors.joining(" ", collector.name() + " ", ""));
    }
}
