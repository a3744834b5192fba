package dev.heaplab.guest.flow;

import java.lang.classfile.Instruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reachable instruction. An instruction of a subroutine has a step for each caller. */
public final class Step {
    /** A handler that covers a step. It catches everything if it has no type. */
    public record Handler(@Nullable String type, Step start) {}

    final Instruction instruction;
    final int bci;
    final boolean isDeclared;
    int index;

    @Nullable
    Step next;

    List<Step> targets = List.of();
    List<Handler> handlers = List.of();
    boolean isJumpTarget;
    String stack;
    BitSet live = new BitSet();

    Step(Instruction instruction, int bci, boolean isDeclared, String stack) {
        this.isDeclared = isDeclared;
        this.instruction = instruction;
        this.bci = bci;
        this.stack = stack;
    }

    public Instruction instruction() {
        return instruction;
    }

    public int bci() {
        return bci;
    }

    /** Whether the class file has this instruction; the locking of a synchronized method is added. */
    public boolean isDeclared() {
        return isDeclared;
    }

    /** Its place in {@link Flow#steps()}. */
    public int index() {
        return index;
    }

    /** The step that follows unless this one jumps. */
    public @Nullable Step next() {
        return next;
    }

    /** Where it may jump; for a switch, the default first and then each case. */
    public List<Step> targets() {
        return targets;
    }

    public List<Handler> handlers() {
        return handlers;
    }

    public boolean isJumpTarget() {
        return isJumpTarget;
    }

    /** The sorts of the operands before this step, from the bottom. */
    public String stack() {
        return stack;
    }

    /** The variables whose values before this step may still be read, in the order of their slots. */
    public List<Variable> live() {
        return Variable.ofBits(live);
    }

    /** The slot of the variable that this step assigns, or -1. */
    public int storedSlot() {
        if (instruction instanceof StoreInstruction store) {
            return store.slot();
        }
        return instruction instanceof IncrementInstruction increment ? increment.slot() : -1;
    }

    /** The steps that may follow, handlers aside. */
    public List<Step> successors() {
        if (next == null) {
            return targets;
        }
        List<Step> all = new ArrayList<>(targets);
        all.add(next);
        return all;
    }
}
