package dev.heaplab.guest.parse;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.classes.Patches;
import dev.heaplab.guest.emit.Helper;
import dev.heaplab.guest.flow.Effect;
import dev.heaplab.guest.flow.Step;
import dev.heaplab.guest.ir.Op;
import dev.heaplab.guest.ir.Value;
import dev.heaplab.guest.runtime.Activation;
import dev.heaplab.guest.runtime.Activations;
import dev.heaplab.guest.runtime.LineWatcher;
import java.lang.classfile.Attributes;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;

/** Makes a method keep its whole frame in an {@link Activation}, and tell the watcher of each line. */
final class Watching {
    private final Scope scope;
    private final Builder builder;
    private final BitSet lineStarts = new BitSet();
    private Value activation = Value.NONE;

    Watching(Scope scope) {
        this.scope = scope;
        this.builder = scope.builder;
        scope.method
                .code()
                .findAttributes(Attributes.lineNumberTable())
                .forEach(table -> table.lineNumbers().forEach(line -> lineStarts.set(line.startPc())));
    }

    /** Starts a native method. Of the many that the JDK calls, only those that read, write or collect are told. */
    static void enterNative(Scope scope) {
        LineWatcher watcher = scope.program.settings.watcher();
        GuestMethod method = scope.method;
        if (watcher != null && method.isNative()) {
            boolean indirectly = method.owner().name().equals(Patches.PACKAGE + "Vm")
                    && Set.of("read", "write", "collect").contains(method.name());
            scope.builder.add(
                    Op.Role.PLAIN, 'V', withFrame("enterNative"), Value.of(watcher), Value.of(indirectly ? 1 : 0));
        }
    }

    /** As a safepoint, this gives even a leaf a frame, by which its depth is known. */
    void begin(int maxLocals) {
        activation = builder.add(
                Op.Role.SAFEPOINT, Value.HOST, withFrame("enter"), Value.of(scope.method), Value.of(maxLocals));
    }

    void before(Step step) {
        boolean startsLine = step.isDeclared() && lineStarts.get(step.bci());
        if (startsLine || mayRunOtherCode(step)) {
            recordOperands(step, startsLine);
        }
        if (startsLine) {
            Value watcher = Value.of(Objects.requireNonNull(scope.program.settings.watcher()));
            builder.help('V', LineWatcher.class, "onLine", watcher, activation);
        }
        if (step.instruction() instanceof ReturnInstruction) {
            builder.help('V', Activations.class, "leave", activation);
        }
    }

    void assigned(int slot, Value value) {
        builder.add(
                Op.Role.PLAIN,
                'V',
                packing("store", value),
                activation,
                Value.of(slot),
                Value.of((int) value.sort),
                value);
    }

    /** During a call, its arguments belong to the callee. */
    private void recordOperands(Step step, boolean startsLine) {
        builder.help('V', Activation.class, "moveTo", activation, Value.of(step.bci()));
        int passed = !startsLine && step.instruction() instanceof InvokeInstruction call
                ? Effect.of(call).pops()
                : 0;
        for (Value operand : scope.stack.subList(0, scope.stack.size() - passed)) {
            builder.add(
                    Op.Role.PLAIN,
                    'V',
                    packing("addOperand", operand),
                    activation,
                    Value.of((int) operand.sort),
                    operand);
        }
    }

    private static Op.Writer packing(String name, Value last) {
        return (out, roots) -> {
            out.pack(last.sort);
            out.call(Helper.of(Activation.class, name), roots);
        };
    }

    private static Op.Writer withFrame(String name) {
        return (out, roots) -> {
            out.code.lload(out.frame);
            out.call(Helper.of(Activations.class, name), roots);
        };
    }

    private static boolean mayRunOtherCode(Step step) {
        Opcode opcode = step.instruction().opcode();
        return !step.handlers().isEmpty()
                || switch (opcode.kind()) {
                    case INVOKE,
                            INVOKE_DYNAMIC,
                            NEW_OBJECT,
                            NEW_PRIMITIVE_ARRAY,
                            NEW_REF_ARRAY,
                            NEW_MULTI_ARRAY,
                            MONITOR -> true;
                    case FIELD_ACCESS -> opcode == Opcode.GETSTATIC || opcode == Opcode.PUTSTATIC;
                    case CONSTANT -> opcode == Opcode.LDC || opcode == Opcode.LDC_W;
                    default -> false;
                };
    }
}
