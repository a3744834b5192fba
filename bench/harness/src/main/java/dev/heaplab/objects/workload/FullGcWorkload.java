package dev.heaplab.objects.workload;

import static dev.heaplab.layout.Kind.INT;
import static dev.heaplab.layout.Kind.LONG;
import static dev.heaplab.layout.Kind.REF;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.objects.HeapPrograms;
import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.program.FullGc;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** One full collection of a prepared heap. */
public final class FullGcWorkload extends ObjectWorkload<FullGc.Size> {
    private static final Parameter<Integer> NODES =
            Parameter.count("nodes", 4_000_000, 1, 200_000_000, "live nodes, among as many dead");
    private static final Parameter<FullGc.Shape> SHAPE =
            Parameter.choice("shape", FullGc.Shape.ORDERED, "ordered, shuffled, or mixed (arrays and a deep list)");

    public FullGcWorkload() {
        super("full-gc", "one full collection of live nodes among dead ones", FullGc.Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(NODES, SHAPE);
    }

    @Override
    protected FullGc.Size size(Settings settings, int threads) {
        return new FullGc.Size(settings.get(NODES), settings.get(SHAPE));
    }

    @Override
    protected long ampleHeapBytes(FullGc.Size size) {
        return size.nodes() * (size.shape() == FullGc.Shape.MIXED ? 200L : 134L);
    }

    @Override
    protected boolean timesOneCollection() {
        return true;
    }

    static final class OnHeap extends FullGc {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ObjectType NODE =
                HEAP.defineType("Node", REF.field("left"), REF.field("right"), LONG.field("value"));
        private static final ObjectType WITH_NUMBERS =
                HEAP.defineType("WithNumbers", NODE, List.of(REF.field("numbers")));
        private static final ObjectType WITH_REFS = HEAP.defineType("WithRefs", NODE, List.of(REF.field("refs")));
        private static final Field LEFT = NODE.field("left");
        private static final Field RIGHT = NODE.field("right");
        private static final Field VALUE = NODE.field("value");
        private static final Field NUMBERS = WITH_NUMBERS.field("numbers");
        private static final Field REFS = WITH_REFS.field("refs");
        private static final ArrayType INTS = HEAP.arrayType(INT);
        private static final ArrayType NODE_ARRAY = HEAP.defineArrayType("Node[]", REF);

        private final Mutator mutator;
        /** Holds the table, and then the root. */
        private final long held;

        OnHeap(Size size, Share share, Mutator mutator) {
            super(size, share);
            this.mutator = mutator;
            this.held = HEAP.pushFrame(mutator, 1);
        }

        @Override
        protected void dropAll() {
            HEAP.setSlot(held, 0, Heap.NULL);
        }

        @Override
        protected void collect() {
            HEAP.collect(mutator);
        }

        @Override
        protected void newTable(int slots) {
            HEAP.setSlot(held, 0, NODE_ARRAY.allocate(mutator, slots));
        }

        @Override
        protected void newNode(int slot, long value) {
            store(slot, NODE.allocate(mutator), value);
        }

        @Override
        protected void newNodeWithNumbers(int slot, long value, int length) {
            store(slot, WITH_NUMBERS.allocate(mutator), value);
            int numbers = INTS.allocate(mutator, length);
            INTS.setInt(numbers, length - 1, length);
            NUMBERS.setRef(mutator, node(slot), numbers);
        }

        @Override
        protected void newNodeWithRefs(int slot, long value, int length) {
            store(slot, WITH_REFS.allocate(mutator), value);
            int refs = NODE_ARRAY.allocate(mutator, length);
            REFS.setRef(mutator, node(slot), refs);
        }

        @Override
        protected void link(int slot, int leftSlot, int rightSlot) {
            int node = node(slot);
            LEFT.setRef(mutator, node, node(leftSlot));
            RIGHT.setRef(mutator, node, node(rightSlot));
        }

        @Override
        protected void setRef(int slot, int index, int targetSlot) {
            NODE_ARRAY.setRef(mutator, REFS.getRef(mutator, node(slot)), index, node(targetSlot));
        }

        @Override
        protected void keepOnly(int rootSlot) {
            HEAP.setSlot(held, 0, node(rootSlot));
        }

        @Override
        protected long sum() {
            return sumFrom(HEAP.getSlot(held, 0));
        }

        private void store(int slot, int node, long value) {
            VALUE.setLong(node, value);
            NODE_ARRAY.setRef(mutator, HEAP.getSlot(held, 0), slot, node);
        }

        private int node(int slot) {
            return slot == NONE ? Heap.NULL : NODE_ARRAY.getRef(mutator, HEAP.getSlot(held, 0), slot);
        }

        private long sumFrom(int first) {
            long sum = 0;
            for (int node = first; node != Heap.NULL; node = RIGHT.getRef(mutator, node)) {
                sum += VALUE.getLong(node) + sumFrom(LEFT.getRef(mutator, node));
                int type = HEAP.typeOf(node).pointer();
                if (type == WITH_NUMBERS.pointer()) {
                    int numbers = NUMBERS.getRef(mutator, node);
                    sum += INTS.getInt(numbers, INTS.length(numbers) - 1);
                } else if (type == WITH_REFS.pointer()) {
                    int refs = REFS.getRef(mutator, node);
                    sum += VALUE.getLong(NODE_ARRAY.getRef(mutator, refs, NODE_ARRAY.length(refs) - 1));
                }
            }
            return sum;
        }
    }
}
