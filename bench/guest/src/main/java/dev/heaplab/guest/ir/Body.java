package dev.heaplab.guest.ir;

import dev.heaplab.guest.emit.Emitter;
import dev.heaplab.guest.emit.Signatures;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a graph's blocks as the code of one host method. */
public class Body {
    final Emitter out;
    final CodeBuilder code;
    final Graph graph;
    final Slots slots;

    private final int firstSlot;
    private final Map<Block, Label> labels = new HashMap<>();

    /** The variables' slots count from {@code firstSlot}. */
    Body(Emitter out, Graph graph, Slots slots, int firstSlot) {
        this.out = out;
        this.code = out.code;
        this.graph = graph;
        this.slots = slots;
        this.firstSlot = firstSlot;
    }

    /** Writes a whole graph, whose arguments are the method's first. */
    public static void write(Emitter out, Graph graph) {
        Body body = new Body(out, graph, new Slots(graph), 0);
        body.pushFrame();
        body.write(graph.blocks);
    }

    /** A method that reaches no safepoint needs no frame. */
    final void pushFrame() {
        if (graph.maxRoots >= 0) {
            out.at(graph.entry);
            out.pushFrame(slots.charged(), graph.continuesCall);
        }
    }

    /** Writes blocks in order. The first is entered from the code before it. */
    final void write(List<Block> blocks) {
        List<Block> written = new ArrayList<>(blocks);
        written.subList(1, written.size()).removeIf(Body::onlyJumps);
        Label start = null;
        for (int index = 0; index < written.size(); index++) {
            Block block = written.get(index);
            Block next = index + 1 < written.size() ? written.get(index + 1) : null;
            code.labelBinding(label(block));
            if (block.landing != null && start == null) {
                start = label(block);
                code.nop();
            }
            write(block, next);
            if (start != null && block.landing != null && (next == null || !block.landing.equals(next.landing))) {
                code.exceptionCatch(start, code.newBoundLabel(), label(block.landing), Signatures.EXCEPTION);
                start = null;
            }
        }
    }

    /** The label to jump to for a block. */
    Label route(Block block) {
        return label(block);
    }

    /** Returns, with the result on the stack. */
    void leave() {
        code.return_(Signatures.kind(graph.result));
    }

    final Label label(Block block) {
        return labels.computeIfAbsent(block, _ -> code.newLabel());
    }

    void load(Value value) {
        if (value.isVariable()) {
            out.load(value.sort, firstSlot + slots.of(value));
        } else {
            value.writeConstant(out);
        }
    }

    void store(Value variable) {
        if (variable.isVariable()) {
            out.store(variable.sort, firstSlot + slots.of(variable));
        }
    }

    /** Where a jump to a block leads in the end. */
    static Block destination(Block block) {
        return onlyJumps(block) ? destination(block.targets.getFirst()) : block;
    }

    private void write(Block block, @Nullable Block next) {
        for (Op op : block.ops) {
            if (!slots.staysOnStack(op)) {
                statement(op);
            }
        }
        switch (block.exit) {
            case GOTO -> {
                block.targets.getFirst().parameters.reversed().forEach(this::store);
                goOn(block, next);
            }
            case BRANCH -> {
                List<Label> targets = new ArrayList<>();
                block.targets.forEach(target -> targets.add(route(destination(target))));
                if (block.jump.write(code, targets)) {
                    goOn(block, next);
                }
            }
            case RETURN -> leave();
            case THROW -> code.athrow();
        }
    }

    private void goOn(Block block, @Nullable Block next) {
        Block target = destination(block.targets.getLast());
        if (!target.equals(next)) {
            code.goto_(route(target));
        }
    }

    private void statement(Op op) {
        expression(op);
        if (op.fallback.isEmpty()) {
            store(op.result);
            return;
        }
        if (op.live.get(op.result.id)) {
            code.dup();
            store(op.result);
        }
        Label done = code.newLabel();
        code.ifne(done);
        op.fallback.forEach(this::statement);
        code.labelBinding(done);
    }

    private void expression(Op op) {
        for (int index = 0; index < op.operands.size(); index++) {
            Op source = slots.source(op, index);
            if (source == null) {
                load(op.operands.get(index));
            } else {
                expression(source);
            }
        }
        if (op.site != null && op.role != Op.Role.PURE) {
            out.at(op.site);
        }
        op.writer.write(out, op.roots);
    }

    private static boolean onlyJumps(Block block) {
        return block.exit == Block.Exit.GOTO
                && block.ops.size() == 1
                && block.parameters.isEmpty()
                && block.targets.getFirst().parameters.isEmpty();
    }
}
