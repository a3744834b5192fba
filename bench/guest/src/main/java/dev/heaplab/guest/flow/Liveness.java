package dev.heaplab.guest.flow;

import java.lang.classfile.Instruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the live variables of each step. A variable's sort is that of the instruction which will read it, so no types
 * need be inferred.
 */
final class Liveness {
    private Liveness() {}

    static void compute(List<Step> steps) {
        boolean again = true;
        while (again) {
            boolean changed = false;
            boolean loops = false;
            for (Step step : steps.reversed()) {
                BitSet live = new BitSet();
                for (Step successor : step.successors()) {
                    live.or(successor.live);
                    loops |= successor.index <= step.index;
                }
                apply(step.instruction, live);
                for (Step.Handler handler : step.handlers) {
                    live.or(handler.start().live);
                    loops |= handler.start().index <= step.index;
                }
                changed |= !live.equals(step.live);
                step.live = live;
            }
            again = changed && loops;
        }
    }

    private static void apply(Instruction instruction, BitSet live) {
        if (instruction instanceof StoreInstruction store) {
            live.clear(Variable.firstBit(store.slot()), Variable.firstBit(store.slot() + 1));
        } else if (instruction instanceof LoadInstruction load) {
            live.set(new Variable(load.slot(), Effect.sort(load.typeKind())).bit());
        } else if (instruction instanceof IncrementInstruction increment) {
            live.set(new Variable(increment.slot(), 'I').bit());
        }
    }
}
