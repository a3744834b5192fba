package dev.heaplab.objects.program;

import org.jspecify.annotations.Nullable;

/**
 * Builds trees of rising depth from the top down, which stores young nodes in older ones, and from the bottom up,
 * beside a long-lived tree and a large array of doubles.
 */
public abstract class GcBench extends Program {
    public static final int MIN_DEPTH = 4;

    public record Size(int depth) {}

    private final int maxDepth;
    private final Share share;

    protected GcBench(Size size, Share share) {
        this.maxDepth = size.depth();
        this.share = share;
    }

    /** Builds a tree and returns the number of nodes on its leftmost path. */
    protected abstract int buildTopDown(int depth);

    /** As {@link #buildTopDown}. */
    protected abstract int buildBottomUp(int depth);

    /** Builds a tree from the top down, and an array whose first half holds {@code start}, {@code start + 1}, … */
    protected abstract void buildLongLived(int depth, int arrayLength, double start);

    protected abstract int countLongLived();

    protected abstract double element(int index);

    protected abstract void dropLongLived();

    @Override
    public final long run() {
        dropLongLived();
        int arrayLength = 8 << maxDepth;
        int start = share.random(0, 1 << 30);
        long sum = 0;
        if (share.thread() == 0) {
            sum += checked(maxDepth + 2, buildBottomUp(maxDepth + 2));
            buildLongLived(maxDepth, arrayLength, start);
        }
        for (int depth = MIN_DEPTH; depth <= maxDepth; depth += 2) {
            sum += churn(depth, 2 * nodes(maxDepth + 2) / nodes(depth));
        }
        if (share.thread() == 0) {
            int index = share.random(1, arrayLength / 2);
            sum += expect(nodes(maxDepth), countLongLived(), "the number of long-lived nodes");
            sum += expect((long) start + index, (long) element(index), "an element of the long-lived array");
        }
        return sum;
    }

    private long churn(int depth, long trees) {
        long own = share.end(trees) - share.first(trees);
        long sum = 0;
        for (long tree = 0; tree < own; tree++) {
            sum += checked(depth, buildTopDown(depth));
        }
        for (long tree = 0; tree < own; tree++) {
            sum += checked(depth, buildBottomUp(depth));
        }
        return sum;
    }

    private static long nodes(int depth) {
        return (2L << depth) - 1;
    }

    private static long checked(int depth, int height) {
        return expect(depth + 1L, height, "a tree's height");
    }

    public static final class Plain extends GcBench {
        private static final double[] NO_ARRAY = {};

        @SuppressWarnings("UnusedVariable") // The numbers give a node its size.
        private static final class Node {
            @Nullable
            Node left;

            @Nullable
            Node right;

            int i;
            int j;
        }

        private @Nullable Node longLived;
        private double[] array = NO_ARRAY;

        public Plain(Size size, Share share) {
            super(size, share);
        }

        @Override
        protected int buildTopDown(int depth) {
            Node root = new Node();
            populate(root, depth);
            return height(root);
        }

        @Override
        protected int buildBottomUp(int depth) {
            return height(assemble(depth));
        }

        @Override
        protected void buildLongLived(int depth, int arrayLength, double start) {
            longLived = new Node();
            populate(longLived, depth);
            array = new double[arrayLength];
            for (int index = 0; index < arrayLength / 2; index++) {
                array[index] = start + index;
            }
        }

        @Override
        protected int countLongLived() {
            return count(longLived);
        }

        @Override
        protected double element(int index) {
            return array[index];
        }

        @Override
        protected void dropLongLived() {
            longLived = null;
            array = NO_ARRAY;
        }

        private static void populate(Node node, int depth) {
            if (depth > 0) {
                node.left = new Node();
                node.right = new Node();
                populate(node.left, depth - 1);
                populate(node.right, depth - 1);
            }
        }

        private static Node assemble(int depth) {
            if (depth == 0) {
                return new Node();
            }
            Node left = assemble(depth - 1);
            Node right = assemble(depth - 1);
            Node node = new Node();
            node.left = left;
            node.right = right;
            return node;
        }

        private static int height(Node root) {
            int height = 0;
            for (Node node = root; node != null; node = node.left) {
                height++;
            }
            return height;
        }

        private static int count(@Nullable Node node) {
            return node == null ? 0 : 1 + count(node.left) + count(node.right);
        }
    }
}
