package dev.heaplab.objects.program;

import org.jspecify.annotations.Nullable;

/**
 * Times one full collection of live nodes among as many dead ones.
 *
 * <p>Nodes are allocated in pairs, of which one will die. One table holds them all, and they have no links, until the
 * last is allocated: a collection on the way can neither free the dead nor sort them from the live. Linking the live
 * ones and dropping the table allocates nothing.
 */
public abstract class FullGc extends Program {
    /** For a link to nothing. */
    protected static final int NONE = -1;

    public enum Shape {
        /** A balanced tree whose nodes lie in the order of a depth-first walk. */
        ORDERED,
        /** The same tree with its nodes in random places. */
        SHUFFLED,
        /** A quarter of the nodes form one list, and a quarter of all hold an array of numbers or of other nodes. */
        MIXED
    }

    public record Size(int nodes, Shape shape) {}

    private final int nodes;
    private final Shape shape;
    private final Share share;
    private long expected;

    protected FullGc(Size size, Share share) {
        this.nodes = size.nodes();
        this.shape = size.shape();
        this.share = share;
    }

    protected abstract void dropAll();

    protected abstract void collect();

    protected abstract void newTable(int slots);

    protected abstract void newNode(int slot, long value);

    /** A node that holds an array of numbers, of which the last is the array's length. */
    protected abstract void newNodeWithNumbers(int slot, long value, int length);

    protected abstract void newNodeWithRefs(int slot, long value, int length);

    protected abstract void link(int slot, int leftSlot, int rightSlot);

    protected abstract void setRef(int slot, int index, int targetSlot);

    /** Drops the table, and keeps one node. */
    protected abstract void keepOnly(int rootSlot);

    /** The values of all linked nodes, with the last number of each array or the value of its last node. */
    protected abstract long sum();

    @Override
    public final void prepare() {
        dropAll();
        collect();
        newTable(2 * nodes);
        for (int slot = 0; slot < 2 * nodes; slot++) {
            int length = arrayLength(slot);
            if (length == 0) {
                newNode(slot, value(slot));
            } else if (holdsRefs(slot)) {
                newNodeWithRefs(slot, value(slot), length);
            } else {
                newNodeWithNumbers(slot, value(slot), length);
            }
        }
        expected = 0;
        int listNodes = shape == Shape.MIXED ? nodes / 4 : 0;
        int root = tree(listNodes, nodes);
        for (int rank = listNodes - 1; rank >= 0; rank--) {
            root = attach(slotOf(rank), NONE, root);
        }
        keepOnly(root);
    }

    @Override
    public final long run() {
        collect();
        return 0;
    }

    @Override
    public final long check() {
        return expect(expected, sum(), "the sum of the live nodes");
    }

    private int tree(int fromRank, int toRank) {
        if (fromRank >= toRank) {
            return NONE;
        }
        int middle = (fromRank + 1 + toRank) >>> 1;
        return attach(slotOf(fromRank), tree(fromRank + 1, middle), tree(middle, toRank));
    }

    private int attach(int slot, int left, int right) {
        link(slot, left, right);
        int length = arrayLength(slot);
        long last = length;
        for (int index = 0; index < length && holdsRefs(slot); index++) {
            int target = slotOf(share.random(-1 - (16L * slot + index), nodes));
            setRef(slot, index, target);
            last = value(target);
        }
        expected += value(slot) + last;
        return slot;
    }

    /** The slot of the live node that a depth-first walk meets at this rank. */
    private int slotOf(int rank) {
        int pair = shape == Shape.SHUFFLED ? shuffled(rank) : rank;
        return 2 * pair + (int) (value(2 * pair) >>> 63);
    }

    /** A permutation of the ranks: each step is one of the next power of two, repeated until it lands on a rank. */
    private int shuffled(int rank) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(nodes);
        int place = rank;
        do {
            for (int round = 0; round < 3; round++) {
                place = (place * 0x2c1b3c6d + (int) share.seed() + round) & ((1 << bits) - 1);
                place ^= place >>> ((bits + 1) / 2);
            }
        } while (place >= nodes);
        return place;
    }

    private long value(int slot) {
        return share.random(slot);
    }

    private int arrayLength(int slot) {
        return shape == Shape.MIXED && (value(slot) & 3) == 0 ? 1 + (int) (value(slot) >>> 3 & 7) : 0;
    }

    private boolean holdsRefs(int slot) {
        return (value(slot) & 4) != 0;
    }

    public static final class Plain extends FullGc {
        private static final Node[] NO_TABLE = {};

        private static class Node {
            @Nullable
            Node left;

            @Nullable
            Node right;

            final long value;

            Node(long value) {
                this.value = value;
            }
        }

        private static final class WithNumbers extends Node {
            final int[] numbers;

            WithNumbers(long value, int length) {
                super(value);
                numbers = new int[length];
                numbers[length - 1] = length;
            }
        }

        private static final class WithRefs extends Node {
            final Node[] refs;

            WithRefs(long value, int length) {
                super(value);
                refs = new Node[length];
            }
        }

        private Node[] table = NO_TABLE;
        private @Nullable Node root;

        public Plain(Size size, Share share) {
            super(size, share);
        }

        @Override
        protected void dropAll() {
            root = null;
        }

        @Override
        protected void collect() {
            System.gc();
        }

        @Override
        protected void newTable(int slots) {
            table = new Node[slots];
        }

        @Override
        protected void newNode(int slot, long value) {
            table[slot] = new Node(value);
        }

        @Override
        protected void newNodeWithNumbers(int slot, long value, int length) {
            table[slot] = new WithNumbers(value, length);
        }

        @Override
        protected void newNodeWithRefs(int slot, long value, int length) {
            table[slot] = new WithRefs(value, length);
        }

        @Override
        protected void link(int slot, int leftSlot, int rightSlot) {
            table[slot].left = leftSlot == NONE ? null : table[leftSlot];
            table[slot].right = rightSlot == NONE ? null : table[rightSlot];
        }

        @Override
        protected void setRef(int slot, int index, int targetSlot) {
            ((WithRefs) table[slot]).refs[index] = table[targetSlot];
        }

        @Override
        protected void keepOnly(int rootSlot) {
            root = table[rootSlot];
            table = NO_TABLE;
        }

        @Override
        protected long sum() {
            return sumFrom(root);
        }

        private static long sumFrom(@Nullable Node first) {
            long sum = 0;
            for (Node node = first; node != null; node = node.right) {
                sum += node.value + sumFrom(node.left);
                if (node instanceof WithNumbers holder) {
                    sum += holder.numbers[holder.numbers.length - 1];
                } else if (node instanceof WithRefs holder) {
                    sum += holder.refs[holder.refs.length - 1].value;
                }
            }
            return sum;
        }
    }
}
