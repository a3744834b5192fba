package dev.heaplab.objects.workload;

import static dev.heaplab.heap.Heap.NULL;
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
import dev.heaplab.objects.program.Share;
import dev.heaplab.objects.program.Splay;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** Follows the pattern of the Octane suite's splay. */
public final class SplayWorkload extends ObjectWorkload<Splay.Size> {
    private static final Parameter<Integer> NODES = Parameter.count("nodes", 80_000, 1, 100_000_000, "in all trees");
    private static final Parameter<Integer> STEPS =
            Parameter.count("steps", 120_000, 1, 1_000_000_000, "insertions and removals in an iteration");
    private static final Parameter<Integer> PAYLOAD_DEPTH =
            Parameter.count("payload-depth", 2, 0, 12, "of the tree that each node carries");

    public SplayWorkload() {
        super("splay", "splay trees under constant insertion and removal", Splay.Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(NODES, STEPS, PAYLOAD_DEPTH, Shards.COUNT);
    }

    @Override
    protected Splay.Size size(Settings settings, int threads) {
        return new Splay.Size(
                settings.get(NODES), settings.get(STEPS), settings.get(PAYLOAD_DEPTH), Shards.count(settings, threads));
    }

    @Override
    protected long ampleHeapBytes(Splay.Size size) {
        return 4L * size.nodes() * (16 + (96L << size.payloadDepth()));
    }

    static final class OnHeap extends Splay {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ObjectType NODE =
                HEAP.defineType("Node", LONG.field("key"), REF.field("payload"), REF.field("left"), REF.field("right"));
        private static final Field KEY = NODE.field("key");
        private static final Field PAYLOAD = NODE.field("payload");
        private static final Field LEFT = NODE.field("left");
        private static final Field RIGHT = NODE.field("right");
        private static final ObjectType BRANCH = HEAP.defineType("Branch", REF.field("left"), REF.field("right"));
        private static final Field BRANCH_LEFT = BRANCH.field("left");
        private static final Field BRANCH_RIGHT = BRANCH.field("right");
        private static final ObjectType LEAF = HEAP.defineType("Leaf", LONG.field("key"), REF.field("numbers"));
        private static final Field LEAF_KEY = LEAF.field("key");
        private static final Field NUMBERS = LEAF.field("numbers");
        private static final ArrayType INTS = HEAP.arrayType(INT);

        private final Mutator mutator;
        private final int depth;
        private final long roots;

        OnHeap(Size size, Share share, Mutator mutator) {
            super(size, share);
            this.mutator = mutator;
            this.depth = size.payloadDepth();
            this.roots = HEAP.pushFrame(mutator, size.shards());
        }

        @Override
        protected void insert(int shard, long key, int payloadDepth) {
            long payload = HEAP.pushRef(mutator, payload(mutator, payloadDepth, key));
            int node = NODE.allocate(mutator);
            KEY.setLong(node, key);
            PAYLOAD.setRef(mutator, node, HEAP.getSlot(payload, 0));
            HEAP.popFrame(mutator, payload);
            int root = HEAP.getSlot(roots, shard);
            if (root != NULL) {
                int near = splay(mutator, root, key);
                if (key > KEY.getLong(near)) {
                    LEFT.setRef(mutator, node, near);
                    RIGHT.setRef(mutator, node, RIGHT.getRef(mutator, near));
                    RIGHT.setRef(mutator, near, NULL);
                } else {
                    RIGHT.setRef(mutator, node, near);
                    LEFT.setRef(mutator, node, LEFT.getRef(mutator, near));
                    LEFT.setRef(mutator, near, NULL);
                }
            }
            HEAP.setSlot(roots, shard, node);
        }

        @Override
        protected long removeBeforeRoot(int shard) {
            int root = HEAP.getSlot(roots, shard);
            int left = LEFT.getRef(mutator, root);
            int removed = root;
            if (left == NULL) {
                HEAP.setSlot(roots, shard, RIGHT.getRef(mutator, root));
            } else {
                removed = splay(mutator, left, KEY.getLong(root));
                LEFT.setRef(mutator, root, LEFT.getRef(mutator, removed));
            }
            return KEY.getLong(removed) + sum(mutator, PAYLOAD.getRef(mutator, removed), depth);
        }

        private static int splay(Mutator mutator, int root, long key) {
            int smaller = NULL;
            int smallerLast = NULL;
            int larger = NULL;
            int largerFirst = NULL;
            int node = root;
            while (true) {
                if (key < KEY.getLong(node)) {
                    int child = LEFT.getRef(mutator, node);
                    if (child != NULL && key < KEY.getLong(child)) {
                        LEFT.setRef(mutator, node, RIGHT.getRef(mutator, child));
                        RIGHT.setRef(mutator, child, node);
                        node = child;
                        child = LEFT.getRef(mutator, node);
                    }
                    if (child == NULL) {
                        break;
                    }
                    if (larger == NULL) {
                        larger = node;
                    } else {
                        LEFT.setRef(mutator, largerFirst, node);
                    }
                    largerFirst = node;
                    node = child;
                } else {
                    int child = RIGHT.getRef(mutator, node);
                    if (child != NULL && key > KEY.getLong(child)) {
                        RIGHT.setRef(mutator, node, LEFT.getRef(mutator, child));
                        LEFT.setRef(mutator, child, node);
                        node = child;
                        child = RIGHT.getRef(mutator, node);
                    }
                    if (child == NULL) {
                        break;
                    }
                    if (smaller == NULL) {
                        smaller = node;
                    } else {
                        RIGHT.setRef(mutator, smallerLast, node);
                    }
                    smallerLast = node;
                    node = child;
                }
            }
            if (smaller != NULL) {
                RIGHT.setRef(mutator, smallerLast, LEFT.getRef(mutator, node));
                LEFT.setRef(mutator, node, smaller);
            }
            if (larger != NULL) {
                LEFT.setRef(mutator, largerFirst, RIGHT.getRef(mutator, node));
                RIGHT.setRef(mutator, node, larger);
            }
            return node;
        }

        private static int payload(Mutator mutator, int depth, long key) {
            if (depth == 0) {
                long numbers = HEAP.pushRef(mutator, INTS.allocate(mutator, LEAF_LENGTH));
                int leaf = LEAF.allocate(mutator);
                LEAF_KEY.setLong(leaf, key);
                NUMBERS.setRef(mutator, leaf, HEAP.getSlot(numbers, 0));
                HEAP.popFrame(mutator, numbers);
                return leaf;
            }
            long left = HEAP.pushRef(mutator, payload(mutator, depth - 1, key));
            long right = HEAP.pushRef(mutator, payload(mutator, depth - 1, key));
            int branch = BRANCH.allocate(mutator);
            BRANCH_LEFT.setRef(mutator, branch, HEAP.getSlot(left, 0));
            BRANCH_RIGHT.setRef(mutator, branch, HEAP.getSlot(right, 0));
            HEAP.popFrame(mutator, left);
            return branch;
        }

        private static long sum(Mutator mutator, int payload, int depth) {
            return depth == 0
                    ? LEAF_KEY.getLong(payload)
                    : sum(mutator, BRANCH_LEFT.getRef(mutator, payload), depth - 1)
                            + sum(mutator, BRANCH_RIGHT.getRef(mutator, payload), depth - 1);
        }
    }
}
