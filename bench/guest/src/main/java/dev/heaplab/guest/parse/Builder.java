package dev.heaplab.guest.parse;

import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.ir.Block;
import dev.heaplab.guest.ir.Graph;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.runtime.Site;
import dev.heaplab.guest.runtime.Stop;
import java.lang.classfile.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds ops to a graph, at a current place. After a jump there is none, until a path is resumed. */
@SuppressWarnings("ReferenceEquality")
final class Builder {
    /** A block is the least that a large method is split into. */
    private static final int MAX_BLOCK_OPS = 200;

    /** A place where building can go on. */
    record Path(Block block, Facts facts) {}

    final Graph graph;
    Facts facts = Facts.NONE;
    Site site;

    /** Whether the method calls others, so that it may run long without a loop. */
    boolean calls;

    private Block block = new Block();
    private boolean isDead;
    private int size;

    Builder(Graph graph, Site entry) {
        this.graph = graph;
        this.site = entry;
        split();
    }

    /** How many ops there are. */
    int size() {
        return size;
    }

    Block block() {
        return block;
    }

    boolean isDead() {
        return isDead;
    }

    Value add(Op op) {
        size++;
        block.add(op);
        return op.result;
    }

    Value add(Op.Role role, char sort, Op.Writer writer, Value... operands) {
        return add(op(role, graph.newVariable(sort), writer, operands));
    }

    /** An op that is not added yet. */
    Op op(Op.Role role, Value result, Op.Writer writer, Value... operands) {
        return new Op(role, result, List.of(operands), writer, site);
    }

    /** Calls a helper that reaches no safepoint. */
    Value help(char sort, Class<?> owner, String name, Value... operands) {
        return add(Op.Role.PLAIN, sort, calling(owner, name), operands);
    }

    /** Asks a question, and runs a safepoint unless the answer is yes. */
    void unless(Op.Writer question, List<Value> subjects, Op.Writer slowPath, Value... operands) {
        add(new Op(Op.Role.PLAIN, graph.newVariable('I'), subjects, question, site)
                .orElse(op(Op.Role.SAFEPOINT, Value.NONE, slowPath, operands)));
    }

    /** Throws what a helper returns. */
    void fail(Class<?> owner, String name, Value... operands) {
        end(Block.Exit.THROW, List.of(help(Value.HOST, owner, name, operands)));
    }

    /** Returns from the outermost method. */
    void leave(Value result) {
        end(Block.Exit.RETURN, result.sort == 'V' ? List.of() : List.of(result));
    }

    /** Stops the guest, if it gets here. */
    void unsupported(String what) {
        fail(Stop.class, "unsupported", Value.of(what));
    }

    void end(Block.Exit exit, List<Value> operands, Block... targets) {
        graph.end(block, exit, operands, List.of(targets));
        die();
    }

    /** Goes on where the condition fails, and returns the path where it holds. */
    Path branch(Opcode condition, Value... operands) {
        List<Path> paths = fork(2, List.of(operands), (code, targets) -> {
            code.branch(condition, targets.getFirst());
            return true;
        });
        resume(paths.getLast());
        return paths.getFirst();
    }

    List<Path> fork(int ways, List<Value> operands, Block.Jump jump) {
        List<Block> targets = new ArrayList<>();
        List<Path> paths = new ArrayList<>();
        for (int way = 0; way < ways; way++) {
            targets.add(successor());
            paths.add(new Path(targets.getLast(), facts));
        }
        graph.branch(block, jump, operands, targets);
        die();
        return paths;
    }

    Path suspend() {
        Path path = new Path(block, facts);
        die();
        return path;
    }

    void resume(Path path) {
        block = path.block;
        facts = path.facts;
        isDead = false;
    }

    /** Starts a step, whose exceptions go to a landing. */
    void cover(@Nullable Block landing) {
        if (landing == block.landing ? block.weight() > MAX_BLOCK_OPS : block.weight() > 0 || block.landing != null) {
            split();
        }
        block.landing = landing;
    }

    static Op.Writer calling(Class<?> owner, String name) {
        return calling(Helper.of(owner, name));
    }

    static Op.Writer calling(Helper helper) {
        return (out, roots) -> out.call(helper, roots);
    }

    private void split() {
        Block next = successor();
        graph.end(block, Block.Exit.GOTO, List.of(), List.of(next));
        block = next;
    }

    private Block successor() {
        Block next = new Block();
        next.landing = block.landing;
        next.isRare = block.isRare;
        return next;
    }

    private void die() {
        block = new Block();
        isDead = true;
    }
}
