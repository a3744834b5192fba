package dev.heaplab.tools;

import dev.heaplab.heap.HeapWalk;
import dev.heaplab.heap.Type;
import dev.heaplab.model.ObjectModel;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The reachable objects of a heap by type: {@code heap.inspect(mutator, Histogram::of)}.
 *
 * @param rows the types that have instances, those with the most bytes first
 */
public record Histogram(List<Row> rows) {
    /** One type's objects, and their size with headers and padding. */
    public record Row(Type type, long instances, long bytes) {}

    public Histogram {
        rows = List.copyOf(rows);
    }

    public static Histogram of(HeapWalk heap) {
        ObjectModel model = heap.model();
        List<Type> types = heap.types();
        int pointers = types.isEmpty() ? 0 : types.getLast().pointer() + 1;
        long[] instances = new long[pointers];
        long[] bytes = new long[pointers];
        heap.forEachObject(ref -> {
            long address = model.addressOf(ref);
            int pointer = model.typePointer(address, model.mark(address));
            instances[pointer]++;
            bytes[pointer] += model.sizeBytes(address);
        });
        return new Histogram(types.stream()
                .map(type -> new Row(type, instances[type.pointer()], bytes[type.pointer()]))
                .filter(row -> row.instances() > 0)
                .sorted(Comparator.comparingLong(Row::bytes).reversed())
                .toList());
    }

    public long instances() {
        return rows.stream().mapToLong(Row::instances).sum();
    }

    public long bytes() {
        return rows.stream().mapToLong(Row::bytes).sum();
    }

    /** A table in the columns of {@code jmap -histo}. */
    @Override
    public String toString() {
        StringBuilder table = new StringBuilder(" num     #instances         #bytes  class name\n");
        table.append("-".repeat(table.length() - 1)).append('\n');
        int number = 0;
        for (Row row : rows) {
            table.append(String.format(
                    Locale.ROOT,
                    "%4d: %13d  %13d  %s\n",
                    ++number,
                    row.instances(),
                    row.bytes(),
                    row.type().name()));
        }
        return table + String.format(Locale.ROOT, "Total %13d  %13d\n", instances(), bytes());
    }
}
