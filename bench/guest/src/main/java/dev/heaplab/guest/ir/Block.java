package dev.heaplab.guest.ir;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of ops with one entry. The last takes the operands of the jump, or ends the method. */
public final class Block {
    private static final int SLOW_PATH_WEIGHT = 10;

    /** Writes a conditional jump, which goes on to the last target unless it is taken, or a switch. */
    @FunctionalInterface
    public interface Jump {
        /** Returns whether control may go on. */
        boolean write(CodeBuilder code, List<Label> targets);
    }

    public enum Exit {
        /** To the only target, whose parameters take the operands. */
        GOTO,
        /** To one of several targets, to each of which nothing else leads. */
        BRANCH,
        RETURN,
        /** With an exception of the host. */
        THROW
    }

    /** The variables that each jump to this block assigns. */
    public final List<Value> parameters = new ArrayList<>();

    /** Where an exception in this block goes. That block starts with the host's exception on the stack. */
    public @Nullable Block landing;

    /** Whether it is expected to run seldom, so that other paths are made cheap at its cost. */
    public boolean isRare;

    List<Op> ops = new ArrayList<>();
    Exit exit = Exit.GOTO;
    Jump jump = (_, _) -> true;
    List<Block> targets = List.of();

    /** Its place in the graph's order. */
    int index = -1;

    /** The variables that are live at its start, its parameters among them. */
    BitSet live = new BitSet();

    private int weight;

    public void add(Op op) {
        ops.add(op);
        weight += op.fallback.isEmpty() ? 1 : SLOW_PATH_WEIGHT;
    }

    /** Roughly how much code has been added, in ops. */
    public int weight() {
        return weight;
    }
}
