package dev.heaplab.guest.ir;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.emit.Signatures;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Threads;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each variable a place in the host's frame. A result that only the next op takes stays on the operand stack;
 * the others share slots where their lives do not overlap.
 */
final class Slots {
    private final int[] slots;
    private final int[] firstUse;
    private final int[] lastUse;

    /** For each op, the ops whose results it takes from the stack, by operand. */
    private final Map<Op, @Nullable Op[]> nested = new HashMap<>();

    private final Set<Op> onStack = new HashSet<>();
    private final int charged;
    private int count;

    /** The arguments keep their slots, and are followed by the emitter's. */
    Slots(Graph graph) {
        slots = new int[graph.variables.size()];
        firstUse = new int[slots.length];
        lastUse = new int[slots.length];
        int position = 1;
        for (Block block : graph.blocks) {
            for (int index = block.ops.size() - 1; index >= 0; ) {
                index = nest(block.ops, index);
            }
            position = measure(block, position);
        }
        for (Value argument : graph.arguments) {
            slots[argument.id] = count;
            count += Descriptors.slots(argument.sort);
        }
        count += Emitter.FIXED_SLOTS;
        assign(graph.variables.subList(graph.arguments.size(), slots.length));
        int forSpills = spillBytes(graph) / (Threads.HOST_STACK_FACTOR * GuestThread.SLOT_BYTES);
        charged = Math.max(
                Math.max(graph.declaredSlots, graph.maxRoots), Math.max(count - Emitter.FIXED_SLOTS, forSpills));
    }

    int of(Value variable) {
        return slots[variable.id];
    }

    int count() {
        return count;
    }

    /** The slots to take from the guest's stack, so that it is full before its roots or the host's stack are. */
    int charged() {
        return charged;
    }

    boolean staysOnStack(Op op) {
        return onStack.contains(op);
    }

    /** The op whose result is this operand, if it stays on the stack. */
    @Nullable
    Op source(Op op, int operand) {
        @Nullable Op[] sources = nested.get(op);
        return sources == null ? null : sources[operand];
    }

    /** The client compiler gives each value that outlives a call a place of its own in the frame. */
    private static int spillBytes(Graph graph) {
        BitSet spilled = new BitSet();
        for (Block block : graph.blocks) {
            for (Op op : block.ops) {
                if (op.role != Op.Role.PURE) {
                    spilled.or(op.outliving());
                }
            }
        }
        int bytes = 0;
        for (Block block : graph.blocks) {
            for (Value parameter : block.parameters) {
                bytes += bytesIfIn(spilled, parameter);
            }
            for (Op op : block.ops) {
                bytes += bytesIfIn(spilled, op.result);
                for (Op slow : op.fallback) {
                    bytes += bytesIfIn(spilled, slow.result);
                }
            }
        }
        return bytes;
    }

    private static int bytesIfIn(BitSet variables, Value value) {
        return value.isVariable() && variables.get(value.id) ? Integer.BYTES * Descriptors.slots(value.sort) : 0;
    }

    /** Finds the ops that nest in the one at {@code index}, and returns the index before them all. */
    @SuppressWarnings("ReferenceEquality")
    private int nest(List<Op> ops, int index) {
        Op op = ops.get(index);
        int previous = index - 1;
        for (int operand = op.operands.size() - 1; operand >= 0 && previous >= 0; operand--) {
            Value value = op.operands.get(operand);
            Op source = ops.get(previous);
            if (source.result == value
                    && value.isVariable()
                    && !op.live.get(value.id)
                    && op.fallback.isEmpty()
                    && source.fallback.isEmpty()
                    && uses(ops.subList(previous + 1, index + 1), value) == 1) {
                nested.computeIfAbsent(op, _ -> new Op[op.operands.size()])[operand] = source;
                onStack.add(source);
                previous = nest(ops, previous);
            }
        }
        return previous;
    }

    private static int uses(List<Op> ops, Value value) {
        int uses = 0;
        for (Op op : ops) {
            uses += Collections.frequency(op.operands, value);
        }
        return uses;
    }

    /** Ops that nest share one position. */
    private int measure(Block block, int start) {
        int position = start;
        use(block.live, position++);
        for (Op op : block.ops) {
            use(op, position);
            position += staysOnStack(op) ? 0 : 1;
        }
        use(block.ops.getLast().live, position);
        for (Block target : block.targets) {
            for (Value parameter : target.parameters) {
                use(parameter, position);
            }
        }
        return position + 1;
    }

    private void use(Op op, int position) {
        for (int operand = 0; operand < op.operands.size(); operand++) {
            if (source(op, operand) == null) {
                use(op.operands.get(operand), position);
            }
        }
        if (!staysOnStack(op)) {
            use(op.result, position);
        }
        for (Op slow : op.fallback) {
            use(slow, position);
        }
    }

    private void use(BitSet live, int position) {
        for (int id = live.nextSetBit(0); id >= 0; id = live.nextSetBit(id + 1)) {
            use(id, position);
        }
    }

    private void use(Value value, int position) {
        if (value.isVariable()) {
            use(value.id, position);
        }
    }

    private void use(int id, int position) {
        firstUse[id] = firstUse[id] == 0 ? position : firstUse[id];
        lastUse[id] = position;
    }

    /** A slot is used again only for the same sort, so that the verifier's types never conflict. */
    private void assign(List<Value> variables) {
        List<Value> inOrder = new ArrayList<>(variables);
        inOrder.removeIf(variable -> firstUse[variable.id] == 0);
        inOrder.sort((one, other) -> firstUse[one.id] - firstUse[other.id]);
        List<Value> holders = new ArrayList<>();
        for (Value variable : inOrder) {
            int free = 0;
            while (free < holders.size() && !canFollow(holders.get(free), variable)) {
                free++;
            }
            if (free < holders.size()) {
                slots[variable.id] = of(holders.set(free, variable));
            } else {
                holders.add(variable);
                slots[variable.id] = count;
                count += Descriptors.slots(variable.sort);
            }
        }
    }

    private boolean canFollow(Value holder, Value variable) {
        return lastUse[holder.id] < firstUse[variable.id]
                && Signatures.kind(holder.sort) == Signatures.kind(variable.sort);
    }
}
