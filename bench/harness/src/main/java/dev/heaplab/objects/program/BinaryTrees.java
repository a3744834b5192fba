package dev.heaplab.objects.program;

import org.jspecify.annotations.Nullable;

/** Builds, counts and drops complete trees of rising depth, beside one tree that lives through the iteration. */
public abstract class BinaryTrees extends Program {
    public static final int MIN_DEPTH = 4;

    public record Size(int depth) {}

    private final int maxDepth;
    private final Share share;

    protected BinaryTrees(Size size, Share share) {
        this.maxDepth = size.depth();
        this.share = share;
    }

    /** Builds a tree, children first, and counts its nodes. */
    protected abstract int buildAndCount(int depth);

    protected abstract void buildLongLived(int depth);

    protected abstract int countLongLived();

    protected abstract void dropLongLived();

    @Override
    public final long run() {
        dropLongLived();
        long sum = 0;
        if (share.thread() == 0) {
            sum += checked(maxDepth + 1, buildAndCount(maxDepth + 1));
            buildLongLived(maxDepth);
        }
        for (int depth = MIN_DEPTH; depth <= maxDepth; depth += 2) {
            sum += share.random(depth) * churn(depth, 1L << (maxDepth - depth + MIN_DEPTH));
        }
        return share.thread() == 0 ? sum + checked(maxDepth, countLongLived()) : sum;
    }

    private long churn(int depth, long trees) {
        long nodes = 0;
        for (long left = share.end(trees) - share.first(trees); left > 0; left--) {
            nodes += checked(depth, buildAndCount(depth));
        }
        return nodes;
    }

    private static long checked(int depth, int nodes) {
        return expect((2L << depth) - 1, nodes, "the number of a tree's nodes");
    }

    public static final class Plain extends BinaryTrees {
        private record Node(@Nullable Node left, @Nullable Node right) {}

        private @Nullable Node longLived;

        public Plain(Size size, Share share) {
            super(size, share);
        }

        @Override
        protected int buildAndCount(int depth) {
            return count(build(depth));
        }

        @Override
        protected void buildLongLived(int depth) {
            longLived = build(depth);
        }

        @Override
        protected int countLongLived() {
            return count(longLived);
        }

        @Override
        protected void dropLongLived() {
            longLived = null;
        }

        private static Node build(int depth) {
            if (depth == 0) {
                return new Node(null, null);
            }
            Node left = build(depth - 1);
            Node right = build(depth - 1);
            return new Node(left, right);
        }

        @SuppressWarnings("NullAway") // A node has two children or none.
        private static int count(@Nullable Node node) {
            return node.left == null ? 1 : 1 + count(node.left) + count(node.right);
        }
    }
}
