package dev.heaplab.guest.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Adds the ops that keep references in the thread's roots across safepoints, where any collector may move them. Each is
 * saved once, before the first safepoint that it outlives, and loaded when it is next used. A slow path pays for all
 * that it needs itself.
 *
 * <p>A landing cannot know which op threw. So what it needs is in the first roots throughout the blocks that it covers.
 */
final class RootPlacement {
    /** A slow path saves and loads at most this many references. With more, code would grow as their square. */
    private static final int MAX_LOADED_AT_SLOW_PATH = 24;

    private final Graph graph;
    private final Map<Block, Places> atStart = new HashMap<>();
    private final Map<Block, Places> atEnd = new HashMap<>();
    private final Map<Block, List<Block>> sources = new HashMap<>();

    /** For the head of each loop, the place in the order where the loop ends. */
    private final Map<Block, Integer> loopEnds = new HashMap<>();

    RootPlacement(Graph graph) {
        this.graph = graph;
    }

    void run() {
        Places entry = new Places();
        graph.arguments.forEach(entry::assigned);
        atStart.put(graph.blocks.getFirst(), entry);
        for (Block block : graph.blocks) {
            if (block.landing != null && !atStart.containsKey(block.landing)) {
                atStart.put(block.landing, inFirstRoots(block.landing.live));
            }
            if (block.exit == Block.Exit.GOTO && block.targets.getFirst().index <= block.index) {
                loopEnds.put(block.targets.getFirst(), block.index);
            }
        }
        for (Block block : graph.blocks) {
            Places start = atStart.get(block);
            place(block, (start != null ? start : join(block)).copy());
        }
    }

    private void place(Block block, Places places) {
        List<Op> before = block.ops;
        block.ops = new ArrayList<>();
        Places landing = atStart.get(block.landing);
        if (block.landing != null && landing != null) {
            places.conform(landing, block.live, block.ops);
        }
        for (Op op : before) {
            place(op, places, block.ops);
            int root = landing != null && op.result.isMovable() ? landing.rootOf(op.result) : -1;
            if (root >= 0) {
                places.save(root, op.result, block.ops);
            }
        }
        atEnd.put(block, places);
        for (Block target : block.targets) {
            if (block.exit == Block.Exit.BRANCH) {
                atStart.put(target, places);
            } else if (target.index <= block.index) {
                conform(block, target);
            } else {
                sources.computeIfAbsent(target, _ -> new ArrayList<>()).add(block);
            }
        }
    }

    private void place(Op op, Places places, List<Op> ops) {
        for (Value operand : op.operands) {
            places.load(operand, ops);
        }
        if (op.mayCollect()) {
            BitSet live = op.outliving();
            op.roots = places.secure(references(places.loaded(live)), live, ops);
            graph.maxRoots = Math.max(graph.maxRoots, op.roots);
        } else if (!op.fallback.isEmpty()) {
            BitSet live = op.outliving();
            List<Value> loaded = references(places.loaded(live));
            if (loaded.size() > MAX_LOADED_AT_SLOW_PATH) {
                places.unload(loaded, live, ops);
            }
        }
        ops.add(op);
        if (!op.fallback.isEmpty()) {
            placeFallback(op, places);
        }
        if (op.result.isMovable()) {
            places.assigned(op.result);
        }
    }

    private void placeFallback(Op op, Places fast) {
        Op call = op.fallback.getFirst();
        BitSet live = op.outliving();
        Places slow = fast.copy();
        call.live = live;
        op.fallback = new ArrayList<>();
        place(call, slow, op.fallback);
        slow.conform(fast, live, op.fallback);
        fast.keepNulls(slow);
    }

    /** Chooses the places at a block from the paths that lead to it so far, and makes those agree. */
    private Places join(Block block) {
        List<Block> all = Objects.requireNonNull(sources.get(block));
        List<Places> usual = new ArrayList<>();
        for (Block source : all) {
            if (block.isRare || !source.isRare) {
                usual.add(end(source));
            }
        }
        Places places = common(usual.isEmpty() ? List.of(end(all.getFirst())) : usual, block);
        block.parameters.forEach(places::assigned);
        atStart.put(block, places);
        all.forEach(source -> conform(source, block));
        if (!loopEnds.containsKey(block)) {
            places.expectNulls(end(all.getFirst()));
            all.forEach(source -> places.keepNulls(end(source)));
        }
        return places;
    }

    /** Before a loop that calls, the references go to roots once and for all; for any other they are loaded. */
    private Places common(List<Places> paths, Block block) {
        boolean isLoop = loopEnds.containsKey(block);
        boolean calls = isLoop && calls(block);
        Places places = new Places();
        List<Value> unsaved = new ArrayList<>();
        for (Value reference : references(passing(block))) {
            int root = paths.getFirst().rootOf(reference);
            boolean loaded = true;
            for (Places path : paths) {
                root = path.rootOf(reference) == root ? root : -1;
                loaded &= path.isLoaded(reference);
            }
            if (!calls && (loaded || isLoop || root < 0)) {
                places.assigned(reference);
            }
            if (root >= 0) {
                places.expect(root, reference);
            } else if (calls) {
                unsaved.add(reference);
            }
        }
        unsaved.forEach(reference -> places.expect(places.freeRoot(block.live), reference));
        return places;
    }

    private boolean calls(Block head) {
        for (Block block : graph.blocks.subList(head.index, Objects.requireNonNull(loopEnds.get(head)) + 1)) {
            for (Op op : block.ops) {
                if (op.mayCollect() && !block.isRare) {
                    return true;
                }
            }
        }
        return false;
    }

    private void conform(Block source, Block target) {
        Op jump = source.ops.removeLast();
        end(source).conform(Objects.requireNonNull(atStart.get(target)), passing(target), source.ops);
        source.ops.add(jump);
    }

    private Places inFirstRoots(BitSet live) {
        Places places = new Places();
        references(live).forEach(reference -> places.expect(places.freeRoot(live), reference));
        return places;
    }

    private Places end(Block block) {
        return Objects.requireNonNull(atEnd.get(block));
    }

    private List<Value> references(BitSet live) {
        List<Value> references = new ArrayList<>();
        for (int id = live.nextSetBit(0); id >= 0; id = live.nextSetBit(id + 1)) {
            if (graph.variables.get(id).isMovable()) {
                references.add(graph.variables.get(id));
            }
        }
        return references;
    }

    private static BitSet passing(Block block) {
        BitSet live = (BitSet) block.live.clone();
        block.parameters.forEach(parameter -> live.clear(parameter.id));
        return live;
    }
}
