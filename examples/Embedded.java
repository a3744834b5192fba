import dev.heaplab.heap.Field;
import dev.heaplab.heap.GlobalRoot;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.layout.Kind;
import dev.heaplab.plugin.Sizes;

/** A program with a heap of its own, which keeps every thousandth of a million cells. */
public final class Embedded {
    private static final Heap HEAP =
            new HeapConfig().collector("serial").maxBytes(4 * Sizes.MIB).create();
    private static final ObjectType CELL = HEAP.defineType("Cell", Kind.INT.field("value"), Kind.REF.field("next"));
    private static final Field VALUE = CELL.field("value");
    private static final Field NEXT = CELL.field("next");

    private Embedded() {}

    public static void main(String[] arguments) {
        try (HEAP;
                Mutator mutator = HEAP.attach();
                GlobalRoot kept = HEAP.newRoot("kept")) {
            for (int value = 1; value <= 1_000_000; value++) {
                // This may collect, after which only the references in roots and in objects are valid.
                int cell = CELL.allocate(mutator);
                VALUE.setInt(cell, value);
                if (value % 1000 == 0) {
                    NEXT.setRef(mutator, cell, kept.get());
                    kept.set(cell);
                }
            }
            long sum = 0;
            for (int cell = kept.get(); cell != Heap.NULL; cell = NEXT.getRef(mutator, cell)) {
                sum += VALUE.getInt(cell);
            }
            System.out.printf(
                    "sum %d after %d collections%n", sum, HEAP.statistics().collections());
        }
    }
}
