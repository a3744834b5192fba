package dev.heaplab.guest.flow;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import java.lang.classfile.Attributes;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.LocalVariableInfo;
import java.lang.classfile.attribute.LocalVariableTableAttribute;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.lang.constant.ClassDesc;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words the message of a {@link NullPointerException} as HotSpot does (JEP 358): what failed, and what was null. */
public final class NullMessage {
    private static final int MAX_DETAIL = 5;

    /** In a stack of origins, each character is a step's index; this one stands for none, or several. */
    private static final char UNKNOWN = Character.MAX_VALUE;

    private final GuestMethod method;
    private final List<Step> steps;
    private final Map<Step, String> origins = new HashMap<>();
    private final Map<Step, BitSet> assigned = new HashMap<>();

    private NullMessage(GuestMethod method) {
        this.method = method;
        this.steps = Flow.of(method).steps();
        trace();
    }

    /** The message for the instruction at {@code bci}, or null if the exception was made on purpose. */
    public static @Nullable String at(GuestMethod method, int bci) {
        if (method.isNative() || method.host() != null || method.origin() != GuestMethod.Origin.CLASS_FILE) {
            return null;
        }
        NullMessage message = new NullMessage(method);
        return message.steps.stream()
                .filter(step -> step.bci() == bci && step.isDeclared())
                .findFirst()
                .map(message::explain)
                .orElse(null);
    }

    private @Nullable String explain(Step step) {
        String action = action(step.instruction());
        if (action == null) {
            return null;
        }
        Step origin = origin(step, Effect.of(step.instruction()).pops());
        String cause = origin == null ? null : describe(origin, MAX_DETAIL);
        if (origin == null || cause == null) {
            return action;
        }
        return action + " because " + (origin.instruction() instanceof InvokeInstruction ? "the return value of " : "")
                + '"' + cause + "\" is null";
    }

    private static @Nullable String action(Instruction instruction) {
        return switch (instruction) {
            case ArrayLoadInstruction load -> "Cannot load from " + elements(load.typeKind()) + " array";
            case ArrayStoreInstruction store -> "Cannot store to " + elements(store.typeKind()) + " array";
            case OperatorInstruction _ -> "Cannot read the array length";
            case ThrowInstruction _ -> "Cannot throw exception";
            case MonitorInstruction lock ->
                "Cannot " + (lock.opcode() == Opcode.MONITORENTER ? "enter" : "exit") + " synchronized block";
            case FieldInstruction field ->
                "Cannot " + (field.opcode() == Opcode.GETFIELD ? "read" : "assign") + " field \"" + field.name() + '"';
            case InvokeInstruction call
            when call.opcode() != Opcode.INVOKESTATIC && !call.name().equalsString(INIT_NAME) ->
                "Cannot invoke \"" + name(call) + '"';
            default -> null;
        };
    }

    /** The expression whose value a step pushes. */
    private @Nullable String describe(@Nullable Step step, int detail) {
        if (step == null || detail == 0) {
            return null;
        }
        return switch (step.instruction()) {
            case LoadInstruction load -> variable(step, load.slot());
            case ConstantInstruction constant when constant.opcode() == Opcode.ACONST_NULL -> "null";
            case ConstantInstruction.LoadConstantInstruction _ -> null;
            case ConstantInstruction constant -> String.valueOf(constant.constantValue());
            case ArrayLoadInstruction load
            when load.opcode() == Opcode.AALOAD || load.opcode() == Opcode.IALOAD ->
                Objects.requireNonNullElse(describe(origin(step, 2), detail - 1), "<array>") + "["
                        + Objects.requireNonNullElse(describe(origin(step, 1), detail), "...") + "]";
            case FieldInstruction field
            when field.opcode() == Opcode.GETSTATIC -> name(field.owner().asSymbol()) + "." + field.name();
            case FieldInstruction field -> {
                String holder = describe(origin(step, 1), detail - 1);
                yield (holder == null ? "" : holder + ".") + field.name();
            }
            case InvokeInstruction call -> name(call);
            default -> null;
        };
    }

    private String variable(Step step, int slot) {
        for (LocalVariableTableAttribute table : method.code().findAttributes(Attributes.localVariableTable())) {
            for (LocalVariableInfo local : table.localVariables()) {
                if (local.slot() == slot
                        && local.startPc() <= step.bci()
                        && step.bci() <= local.startPc() + local.length()) {
                    return local.name().stringValue();
                }
            }
        }
        boolean isThis = slot == 0
                && !method.isStatic()
                && !Objects.requireNonNull(assigned.get(step)).get(slot);
        return isThis ? "this" : "<local" + slot + ">";
    }

    private @Nullable Step origin(Step step, int depth) {
        String stack = Objects.requireNonNull(origins.get(step));
        char index = stack.charAt(stack.length() - depth);
        return index == UNKNOWN ? null : steps.get(index);
    }

    private void trace() {
        Deque<Step> pending = new ArrayDeque<>();
        merge(steps.getFirst(), "", new BitSet(), pending);
        while (!pending.isEmpty()) {
            Step step = pending.pop();
            BitSet slots = (BitSet) Objects.requireNonNull(assigned.get(step)).clone();
            if (step.instruction() instanceof StoreInstruction store) {
                slots.set(store.slot());
            }
            String after = after(step, Objects.requireNonNull(origins.get(step)));
            step.successors().forEach(next -> merge(next, after, slots, pending));
            step.handlers().forEach(handler -> merge(handler.start(), String.valueOf(UNKNOWN), slots, pending));
        }
    }

    private static String after(Step step, String before) {
        Opcode opcode = step.instruction().opcode();
        if (opcode.kind() == Opcode.Kind.STACK) {
            return Effect.rearranged(opcode, before, step.stack());
        }
        Effect effect = Effect.of(step.instruction());
        return opcode == Opcode.CHECKCAST
                ? before
                : before.substring(0, before.length() - effect.pops())
                        + (effect.result() == 'V' ? "" : String.valueOf((char) step.index()));
    }

    private void merge(Step step, String stack, BitSet slots, Deque<Step> pending) {
        char[] merged = origins.getOrDefault(step, stack).toCharArray();
        for (int index = 0; index < merged.length; index++) {
            merged[index] = merged[index] == stack.charAt(index) ? merged[index] : UNKNOWN;
        }
        BitSet known = assigned.computeIfAbsent(step, _ -> new BitSet());
        int count = known.cardinality();
        known.or(slots);
        if (!new String(merged).equals(origins.put(step, new String(merged))) || count != known.cardinality()) {
            pending.push(step);
        }
    }

    private static String elements(TypeKind kind) {
        return kind == TypeKind.REFERENCE
                ? "object"
                : kind == TypeKind.BYTE ? "byte/boolean" : kind.upperBound().displayName();
    }

    private static String name(InvokeInstruction call) {
        String parameters = call.typeSymbol().parameterList().stream()
                .map(Descriptors::sourceName)
                .collect(Collectors.joining(", "));
        return name(call.owner().asSymbol()) + "." + call.name() + "("
                + parameters.replaceAll("(^| )java\\.lang\\.(Object|String)", "$1$2") + ")";
    }

    private static String name(ClassDesc type) {
        return type.equals(CD_Object) || type.equals(CD_String)
                ? type.displayName()
                : Descriptors.className(type).replace('/', '.');
    }
}
