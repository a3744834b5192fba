package dev.heaplab.guest.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each object that does not escape by a variable for each of its fields. An object escapes if any op does more
 * with it than read or write those fields. That includes a join of paths, so a variable never stands for two objects.
 */
final class EscapeAnalysis {
    private final Graph graph;

    /** For each object that is replaced, the fields that are read. */
    private final Map<Value, Map<Integer, Value>> replaced = new HashMap<>();

    private EscapeAnalysis(Graph graph) {
        this.graph = graph;
    }

    /** An object may escape only into one that is itself replaced, so this goes on until nothing changes. */
    static void run(Graph graph) {
        for (boolean changed = true; changed; ) {
            EscapeAnalysis round = new EscapeAnalysis(graph);
            round.findConfined();
            changed = !round.replaced.isEmpty();
            if (changed) {
                round.replace();
            }
        }
    }

    private void findConfined() {
        for (Block block : graph.blocks) {
            for (Op op : block.ops) {
                if (op.role == Op.Role.CREATE) {
                    replaced.put(op.result, new TreeMap<>());
                }
                for (int index = op.accesses() ? 1 : 0; index < op.operands.size(); index++) {
                    replaced.remove(op.operands.get(index));
                }
            }
        }
    }

    private void replace() {
        for (Block block : graph.blocks) {
            for (Op op : block.ops) {
                Map<Integer, Value> fields = fieldsOf(op);
                if (fields != null && op.role == Op.Role.READ) {
                    fields.computeIfAbsent(op.operands.get(1).known(), _ -> graph.newVariable(op.result.sort));
                }
            }
        }
        for (Block block : graph.blocks) {
            List<Op> before = block.ops;
            block.ops = new ArrayList<>();
            before.forEach(op -> rewrite(op, block));
        }
    }

    private void rewrite(Op op, Block block) {
        Map<Integer, Value> fields = fieldsOf(op);
        if (fields == null) {
            block.add(op);
        } else if (op.role == Op.Role.CREATE) {
            fields.values().forEach(field -> block.add(Op.move(field, Value.zero(field.sort))));
        } else if (op.role != Op.Role.PUBLISH) {
            Value field = fields.get(op.operands.get(1).known());
            if (field != null) {
                block.add(op.role == Op.Role.READ ? Op.move(op.result, field) : Op.move(field, op.operands.get(2)));
            }
        }
    }

    private @Nullable Map<Integer, Value> fieldsOf(Op op) {
        return replaced.get(
                op.accesses() ? op.operands.getFirst() : op.role == Op.Role.CREATE ? op.result : Value.NONE);
    }
}
