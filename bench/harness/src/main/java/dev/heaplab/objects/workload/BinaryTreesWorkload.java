package dev.heaplab.objects.workload;

import static dev.heaplab.layout.Kind.REF;

import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.objects.HeapPrograms;
import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.program.BinaryTrees;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** Follows the pattern of the Computer Language Benchmarks Game's binary-trees. */
public final class BinaryTreesWorkload extends ObjectWorkload<BinaryTrees.Size> {
    private static final Parameter<Integer> DEPTH =
            Parameter.count("depth", 18, BinaryTrees.MIN_DEPTH, 28, "of the long-lived tree");

    public BinaryTreesWorkload() {
        super("binary-trees", "short-lived trees beside a long-lived one", BinaryTrees.Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(DEPTH);
    }

    @Override
    protected BinaryTrees.Size size(Settings settings, int threads) {
        return new BinaryTrees.Size(settings.get(DEPTH));
    }

    @Override
    protected long ampleHeapBytes(BinaryTrees.Size size) {
        return 1024L << size.depth();
    }

    static final class OnHeap extends BinaryTrees {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ObjectType NODE = HEAP.defineType("Node", REF.field("left"), REF.field("right"));
        private static final Field LEFT = NODE.field("left");
        private static final Field RIGHT = NODE.field("right");

        private final Mutator mutator;
        private final long longLived;

        OnHeap(Size size, Share share, Mutator mutator) {
            super(size, share);
            this.mutator = mutator;
            this.longLived = HEAP.pushFrame(mutator, 1);
        }

        @Override
        protected int buildAndCount(int depth) {
            return count(mutator, build(mutator, depth));
        }

        @Override
        protected void buildLongLived(int depth) {
            HEAP.setSlot(longLived, 0, build(mutator, depth));
        }

        @Override
        protected int countLongLived() {
            return count(mutator, HEAP.getSlot(longLived, 0));
        }

        @Override
        protected void dropLongLived() {
            HEAP.setSlot(longLived, 0, Heap.NULL);
        }

        private static int build(Mutator mutator, int depth) {
            if (depth == 0) {
                return NODE.allocate(mutator);
            }
            long left = HEAP.pushRef(mutator, build(mutator, depth - 1));
            long right = HEAP.pushRef(mutator, build(mutator, depth - 1));
            int node = NODE.allocate(mutator);
            LEFT.setRef(mutator, node, HEAP.getSlot(left, 0));
            RIGHT.setRef(mutator, node, HEAP.getSlot(right, 0));
            HEAP.popFrame(mutator, left);
            return node;
        }

        private static int count(Mutator mutator, int node) {
            int left = LEFT.getRef(mutator, node);
            return left == Heap.NULL ? 1 : 1 + count(mutator, left) + count(mutator, RIGHT.getRef(mutator, node));
        }
    }
}
