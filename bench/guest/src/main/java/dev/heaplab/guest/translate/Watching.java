package dev.heaplab.guest.translate;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Patches;
import dev.heaplab.guest.flow.Effect;
import dev.heaplab.guest.flow.Flow;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.runtime.Activation;
import dev.heaplab.guest.runtime.Activations;
import dev.heaplab.guest.runtime.LineWatcher;
import java.lang.classfile.Attributes;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;

/** Makes a method keep its whole frame in an {@link Activation}, and tell the watcher of each line. */
final class Watching {
    private final Emitter out;
    private final CodeBuilder code;
    private final GuestMethod method;
    private final int activation;
    private final BitSet lineStarts = new BitSet();

    Watching(Emitter out, GuestMethod method) {
        this.out = out;
        this.code = out.code;
        this.method = method;
        this.activation = out.reserve(1);
        method.code()
                .findAttributes(Attributes.lineNumberTable())
                .forEach(table -> table.lineNumbers().forEach(line -> lineStarts.set(line.startPc())));
    }

    /** Starts a native method. Of the many that the JDK calls, only those that read, write or collect are told. */
    static void enterNative(Emitter out, GuestMethod method) {
        if (out.program.watcher != null && method.isNative()) {
            boolean indirectly = method.owner().name().equals(Patches.PACKAGE + "Vm")
                    && Set.of("read", "write", "collect").contains(method.name());
            out.constant(out.program.watcher, LineWatcher.class);
            out.code.loadConstant(indirectly ? 1 : 0).lload(out.frame);
            out.call(Activations.class, "enterNative");
        }
    }

    void begin(Flow flow) {
        out.constant(method, GuestMethod.class);
        code.loadConstant(flow.maxLocals()).lload(out.frame);
        out.call(Activations.class, "enter");
        code.astore(activation);
        String sorts = method.arguments();
        for (int index = 0, slot = 0; index < sorts.length(); slot += Descriptors.slots(sorts.charAt(index++))) {
            record(Descriptors.widened(sorts.charAt(index)), slot);
        }
    }

    void before(Step step) {
        boolean startsLine = step.isDeclared() && lineStarts.get(step.bci());
        if (startsLine || Instructions.maySpill(step)) {
            recordOperands(step, startsLine);
        }
        if (startsLine) {
            out.constant(Objects.requireNonNull(out.program.watcher), LineWatcher.class);
            code.aload(activation);
            out.call(LineWatcher.class, "onLine");
        }
        if (step.instruction() instanceof ReturnInstruction) {
            code.aload(activation);
            out.call(Activations.class, "leave");
        }
    }

    void after(Step step) {
        if (step.instruction() instanceof StoreInstruction store) {
            record(Effect.sort(store.typeKind()), store.slot());
        } else if (step.instruction() instanceof IncrementInstruction increment) {
            record('I', increment.slot());
        }
    }

    /** During a call, its arguments belong to the callee. */
    private void recordOperands(Step step, boolean startsLine) {
        String sorts = step.stack();
        int first = out.stash(sorts);
        code.aload(activation).loadConstant(step.bci());
        out.call(Activation.class, "moveTo");
        int shown = sorts.length()
                - (!startsLine && step.instruction() instanceof InvokeInstruction call
                        ? Effect.of(call).pops()
                        : 0);
        for (int index = 0, slot = first; index < shown; slot += Descriptors.slots(sorts.charAt(index++))) {
            code.aload(activation).loadConstant(sorts.charAt(index));
            out.loadPacked(sorts.charAt(index), slot);
            out.call(Activation.class, "addOperand");
        }
        out.loadAll(sorts, first);
        out.release(first);
    }

    private void record(char sort, int slot) {
        code.aload(activation).loadConstant(slot).loadConstant(sort);
        out.loadPacked(sort, slot);
        out.call(Activation.class, "store");
    }
}
