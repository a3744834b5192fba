package dev.heaplab.guest.ir;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.runtime.Site;
import java.util.ArrayList;
import java.util.List;

/**
 * The blocks of a method, each after one that leads to it. Most variables are assigned once; one that an op {@linkplain
 * Op.Role#CREATE creates} always is.
 */
public final class Graph {
    public final List<Value> arguments = new ArrayList<>();

    /** Whether this goes on with a call that another translation has begun. */
    public boolean continuesCall;

    final List<Block> blocks = new ArrayList<>();
    final List<Value> variables = new ArrayList<>();
    final Site entry;
    final char result;
    final int declaredSlots;

    /** The most roots that any safepoint has; negative if there is no safepoint. */
    int maxRoots = -1;

    /** The guest's own frame would have {@code declaredSlots}. */
    public Graph(Site entry, String argumentSorts, int declaredSlots) {
        this.entry = entry;
        this.result = entry.method().result();
        this.declaredSlots = declaredSlots;
        for (int index = 0; index < argumentSorts.length(); index++) {
            arguments.add(newVariable(argumentSorts.charAt(index)));
        }
    }

    public Value newVariable(char sort) {
        if (sort == 'V') {
            return Value.NONE;
        }
        variables.add(new Value(Descriptors.widened(sort), variables.size(), null));
        return variables.getLast();
    }

    /** Ends a block, which thereby takes its place in the order. */
    public void end(Block block, Block.Exit exit, List<Value> operands, List<Block> targets) {
        block.add(new Op(Op.Role.PLAIN, Value.NONE, operands, Op.Writer.NOTHING, null));
        block.exit = exit;
        block.targets = targets;
        block.index = blocks.size();
        blocks.add(block);
    }

    public void branch(Block block, Block.Jump jump, List<Value> operands, List<Block> targets) {
        block.jump = jump;
        end(block, Block.Exit.BRANCH, operands, targets);
    }

    /** Runs the passes that come before writing. */
    public void optimize(boolean escapeAnalysis) {
        if (escapeAnalysis) {
            EscapeAnalysis.run(this);
        }
        Liveness.compute(this);
        new RootPlacement(this).run();
        Liveness.compute(this);
    }
}
