package dev.heaplab.guest.ir;

import java.util.BitSet;

/** Finds the variables that are live at each block and after each op, and drops the pure ops that nothing uses. */
final class Liveness {
    private Liveness() {}

    static void compute(Graph graph) {
        boolean loops = false;
        for (Block block : graph.blocks) {
            block.live = new BitSet();
            loops |= block.landing != null;
            for (Block target : block.targets) {
                loops |= target.index <= block.index;
            }
        }
        for (boolean changed = loops; changed; ) {
            changed = false;
            for (Block block : graph.blocks.reversed()) {
                BitSet before = block.live;
                scan(block, false);
                changed |= !before.equals(block.live);
            }
        }
        for (Block block : graph.blocks.reversed()) {
            scan(block, true);
        }
    }

    private static void scan(Block block, boolean isLast) {
        BitSet live = new BitSet();
        for (Block target : block.targets) {
            live.or(target.live);
            for (Value parameter : target.parameters) {
                live.clear(parameter.id);
            }
        }
        for (int index = block.ops.size() - 1; index >= 0; index--) {
            Op op = block.ops.get(index);
            if (block.landing != null) {
                live.or(block.landing.live);
            }
            if (op.role == Op.Role.PURE && !live.get(op.result.id)) {
                if (isLast) {
                    block.ops.remove(index);
                }
                continue;
            }
            if (isLast) {
                op.live = (BitSet) live.clone();
                if (op.fallback.size() > 1) {
                    op.fallback.removeIf(slow -> slow.role == Op.Role.PURE && !live.get(slow.result.id));
                }
            }
            for (Op slow : op.fallback) {
                use(slow, live);
            }
            if (op.result.isVariable()) {
                live.clear(op.result.id);
            }
            use(op, live);
        }
        if (block.landing != null) {
            live.or(block.landing.live);
        }
        block.live = live;
    }

    private static void use(Op op, BitSet live) {
        for (Value operand : op.operands) {
            if (operand.isVariable()) {
                live.set(operand.id);
            }
        }
    }
}
