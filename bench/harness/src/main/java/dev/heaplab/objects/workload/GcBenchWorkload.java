package dev.heaplab.objects.workload;

import static dev.heaplab.layout.Kind.DOUBLE;
import static dev.heaplab.layout.Kind.INT;
import static dev.heaplab.layout.Kind.REF;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.objects.HeapPrograms;
import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.program.GcBench;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** Follows the pattern of GCBench by Ellis, Kovac and Boehm, whose depth is 16. */
public final class GcBenchWorkload extends ObjectWorkload<GcBench.Size> {
    private static final Parameter<Integer> DEPTH =
            Parameter.count("depth", 17, GcBench.MIN_DEPTH, 26, "of the long-lived tree");

    public GcBenchWorkload() {
        super("gcbench", "trees built top-down and bottom-up beside long-lived data", GcBench.Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(DEPTH);
    }

    @Override
    protected GcBench.Size size(Settings settings, int threads) {
        return new GcBench.Size(settings.get(DEPTH));
    }

    @Override
    protected long ampleHeapBytes(GcBench.Size size) {
        return 1024L << size.depth();
    }

    static final class OnHeap extends GcBench {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ObjectType NODE =
                HEAP.defineType("Node", REF.field("left"), REF.field("right"), INT.field("i"), INT.field("j"));
        private static final Field LEFT = NODE.field("left");
        private static final Field RIGHT = NODE.field("right");
        private static final ArrayType DOUBLES = HEAP.arrayType(DOUBLE);
        private static final int TREE = 0;
        private static final int ARRAY = 1;

        private final Mutator mutator;
        private final long longLived;

        OnHeap(Size size, Share share, Mutator mutator) {
            super(size, share);
            this.mutator = mutator;
            this.longLived = HEAP.pushFrame(mutator, 2);
        }

        @Override
        protected int buildTopDown(int depth) {
            long root = HEAP.pushRef(mutator, NODE.allocate(mutator));
            populate(mutator, HEAP.getSlot(root, 0), depth);
            int height = height(mutator, HEAP.getSlot(root, 0));
            HEAP.popFrame(mutator, root);
            return height;
        }

        @Override
        protected int buildBottomUp(int depth) {
            return height(mutator, assemble(mutator, depth));
        }

        @Override
        protected void buildLongLived(int depth, int arrayLength, double start) {
            HEAP.setSlot(longLived, TREE, NODE.allocate(mutator));
            populate(mutator, HEAP.getSlot(longLived, TREE), depth);
            int array = DOUBLES.allocate(mutator, arrayLength);
            HEAP.setSlot(longLived, ARRAY, array);
            fill(array, arrayLength / 2, start);
        }

        @Override
        protected int countLongLived() {
            return count(mutator, HEAP.getSlot(longLived, TREE));
        }

        @Override
        protected double element(int index) {
            return DOUBLES.getDouble(HEAP.getSlot(longLived, ARRAY), index);
        }

        @Override
        protected void dropLongLived() {
            HEAP.setSlot(longLived, TREE, Heap.NULL);
            HEAP.setSlot(longLived, ARRAY, Heap.NULL);
        }

        private static void fill(int array, int count, double start) {
            for (int index = 0; index < count; index++) {
                DOUBLES.setDouble(array, index, start + index);
            }
        }

        private static void populate(Mutator mutator, int node, int depth) {
            if (depth > 0) {
                long parent = HEAP.pushRef(mutator, node);
                int left = NODE.allocate(mutator);
                LEFT.setRef(mutator, HEAP.getSlot(parent, 0), left);
                int right = NODE.allocate(mutator);
                RIGHT.setRef(mutator, HEAP.getSlot(parent, 0), right);
                populate(mutator, LEFT.getRef(mutator, HEAP.getSlot(parent, 0)), depth - 1);
                populate(mutator, RIGHT.getRef(mutator, HEAP.getSlot(parent, 0)), depth - 1);
                HEAP.popFrame(mutator, parent);
            }
        }

        private static int assemble(Mutator mutator, int depth) {
            if (depth == 0) {
                return NODE.allocate(mutator);
            }
            long left = HEAP.pushRef(mutator, assemble(mutator, depth - 1));
            long right = HEAP.pushRef(mutator, assemble(mutator, depth - 1));
            int node = NODE.allocate(mutator);
            LEFT.setRef(mutator, node, HEAP.getSlot(left, 0));
            RIGHT.setRef(mutator, node, HEAP.getSlot(right, 0));
            HEAP.popFrame(mutator, left);
            return node;
        }

        private static int height(Mutator mutator, int root) {
            int height = 0;
            for (int node = root; node != Heap.NULL; node = LEFT.getRef(mutator, node)) {
                height++;
            }
            return height;
        }

        private static int count(Mutator mutator, int node) {
            return node == Heap.NULL
                    ? 0
                    : 1 + count(mutator, LEFT.getRef(mutator, node)) + count(mutator, RIGHT.getRef(mutator, node));
        }
    }
}
