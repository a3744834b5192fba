package dev.heaplab.objects.program;

/**
 * Splay trees whose nodes carry payloads. Each step inserts a random key and removes the key before it, so the trees
 * keep their size while their links and their payloads keep changing. Each tree, or shard, belongs to one thread.
 */
public abstract class Splay extends Program {
    /** The length of the array of ints in each leaf of a payload. */
    public static final int LEAF_LENGTH = 10;

    /** A payload is a complete tree of {@code payloadDepth}. */
    public record Size(int nodes, int steps, int payloadDepth, int shards) {}

    private final Size size;
    private final Share share;
    private long nextKey;

    protected Splay(Size size, Share share) {
        this.size = size;
        this.share = share;
    }

    /** Inserts a key that is not in the tree, and leaves it at the root. Each leaf of its payload holds the key. */
    protected abstract void insert(int shard, long key, int payloadDepth);

    /**
     * Removes the node before the root, or the root if it is the first, and returns its key plus the keys in its
     * payload's leaves.
     */
    protected abstract long removeBeforeRoot(int shard);

    @Override
    public final void setUp() {
        for (int step = 0; step < Math.ceilDiv(size.nodes(), size.shards()); step++, nextKey += size.shards()) {
            for (int shard = share.thread(); shard < size.shards(); shard += share.threads()) {
                insert(shard, key(shard), size.payloadDepth());
            }
        }
    }

    @Override
    public final long run() {
        long copies = 1 + (1L << size.payloadDepth());
        long sum = 0;
        for (int step = 0; step < Math.ceilDiv(size.steps(), size.shards()); step++, nextKey += size.shards()) {
            for (int shard = share.thread(); shard < size.shards(); shard += share.threads()) {
                insert(shard, key(shard), size.payloadDepth());
                long removed = removeBeforeRoot(shard);
                expect(0, removed % copies, "the difference between a key and its payload");
                sum += removed;
            }
        }
        return sum;
    }

    /** Different for each insertion, and small enough that a payload's sum cannot overflow. */
    private long key(int shard) {
        long mask = (1L << 48) - 1;
        long bits = ((nextKey + shard + share.seed()) * 0x9e3779b97f4a7c15L) & mask;
        bits = ((bits ^ (bits >>> 24)) * 0xbf58476d1ce4e5b9L) & mask;
        return bits ^ (bits >>> 24);
    }

    @SuppressWarnings("NullAway") // Null is the empty tree throughout.
    public static final class Plain extends Splay {
        private static final class Node {
            final long key;
            final Object payload;
            Node left;
            Node right;

            Node(long key, Object payload) {
                this.key = key;
                this.payload = payload;
            }
        }

        private record Branch(Object left, Object right) {}

        @SuppressWarnings("ArrayRecordComponent")
        private record Leaf(long key, int[] numbers) {}

        private final Node[] roots;

        public Plain(Size size, Share share) {
            super(size, share);
            roots = new Node[size.shards()];
        }

        @Override
        protected void insert(int shard, long key, int payloadDepth) {
            Node node = new Node(key, payload(payloadDepth, key));
            if (roots[shard] != null) {
                Node near = splay(roots[shard], key);
                if (key > near.key) {
                    node.left = near;
                    node.right = near.right;
                    near.right = null;
                } else {
                    node.right = near;
                    node.left = near.left;
                    near.left = null;
                }
            }
            roots[shard] = node;
        }

        @Override
        protected long removeBeforeRoot(int shard) {
            Node root = roots[shard];
            Node removed = root;
            if (root.left == null) {
                roots[shard] = root.right;
            } else {
                removed = splay(root.left, root.key);
                root.left = removed.left;
            }
            return removed.key + sum(removed.payload);
        }

        /** Top-down splaying: returns the new root, which is a neighbour of the absent key. */
        private static Node splay(Node root, long key) {
            Node smaller = null;
            Node smallerLast = null;
            Node larger = null;
            Node largerFirst = null;
            Node node = root;
            while (true) {
                if (key < node.key) {
                    Node child = node.left;
                    if (child != null && key < child.key) {
                        node.left = child.right;
                        child.right = node;
                        node = child;
                        child = node.left;
                    }
                    if (child == null) {
                        break;
                    }
                    if (larger == null) {
                        larger = node;
                    } else {
                        largerFirst.left = node;
                    }
                    largerFirst = node;
                    node = child;
                } else {
                    Node child = node.right;
                    if (child != null && key > child.key) {
                        node.right = child.left;
                        child.left = node;
                        node = child;
                        child = node.right;
                    }
                    if (child == null) {
                        break;
                    }
                    if (smaller == null) {
                        smaller = node;
                    } else {
                        smallerLast.right = node;
                    }
                    smallerLast = node;
                    node = child;
                }
            }
            if (smaller != null) {
                smallerLast.right = node.left;
                node.left = smaller;
            }
            if (larger != null) {
                largerFirst.left = node.right;
                node.right = larger;
            }
            return node;
        }

        private static Object payload(int depth, long key) {
            if (depth == 0) {
                int[] numbers = new int[LEAF_LENGTH];
                return new Leaf(key, numbers);
            }
            Object left = payload(depth - 1, key);
            Object right = payload(depth - 1, key);
            return new Branch(left, right);
        }

        private static long sum(Object payload) {
            return payload instanceof Branch branch ? sum(branch.left) + sum(branch.right) : ((Leaf) payload).key;
        }
    }
}
