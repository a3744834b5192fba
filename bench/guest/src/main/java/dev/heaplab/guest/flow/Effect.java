package dev.heaplab.guest.flow;

import dev.heaplab.guest.classes.Descriptors;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.OperatorInstruction;

/**
 * What an instruction does to the operand stack.
 *
 * @param pops how many values it takes
 * @param result the sort of the value that it leaves, or {@code V}
 */
public record Effect(int pops, char result) {
    private static final char NONE = 'V';
    private static final char REFERENCE = Descriptors.REFERENCE;

    /** The effect of any instruction but those that only rearrange the stack. */
    public static Effect of(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        return switch (opcode.kind()) {
            case LOAD -> new Effect(0, sort(((LoadInstruction) instruction).typeKind()));
            case CONSTANT -> new Effect(0, sort(((ConstantInstruction) instruction).typeKind()));
            case STORE, LOOKUP_SWITCH, TABLE_SWITCH, THROW_EXCEPTION, MONITOR -> new Effect(1, NONE);
            case INCREMENT, NOP, RETURN, DISCONTINUED_RET, STACK -> new Effect(0, NONE);
            case BRANCH -> new Effect(branchOperands(opcode), NONE);
            case FIELD_ACCESS -> field((FieldInstruction) instruction);
            case INVOKE -> call(((InvokeInstruction) instruction).type(), opcode == Opcode.INVOKESTATIC ? 0 : 1);
            case INVOKE_DYNAMIC -> call(((InvokeDynamicInstruction) instruction).type(), 0);
            case NEW_OBJECT, DISCONTINUED_JSR -> new Effect(0, REFERENCE);
            case NEW_PRIMITIVE_ARRAY, NEW_REF_ARRAY -> new Effect(1, REFERENCE);
            case NEW_MULTI_ARRAY -> new Effect(((NewMultiArrayInstruction) instruction).dimensions(), REFERENCE);
            case TYPE_CHECK -> new Effect(1, opcode == Opcode.CHECKCAST ? REFERENCE : 'I');
            case ARRAY_LOAD -> new Effect(2, sort(((ArrayLoadInstruction) instruction).typeKind()));
            case ARRAY_STORE -> new Effect(3, NONE);
            case CONVERT -> new Effect(1, sort(((ConvertInstruction) instruction).toType()));
            case OPERATOR -> operator((OperatorInstruction) instruction);
        };
    }

    /** The sort of a value of this kind on the operand stack. */
    public static char sort(TypeKind kind) {
        return switch (kind) {
            case REFERENCE -> REFERENCE;
            case LONG -> 'J';
            case FLOAT -> 'F';
            case DOUBLE -> 'D';
            case VOID -> NONE;
            default -> 'I';
        };
    }

    /** The stack after an instruction. Each character stands for a value, whose sort {@code sorts} has. */
    public static String rearranged(Opcode opcode, String values, String sorts) {
        return switch (opcode) {
            case POP -> values.substring(0, below(sorts, sorts.length(), 1));
            case POP2 -> values.substring(0, below(sorts, sorts.length(), 2));
            case DUP -> duplicated(values, sorts, 1, 0);
            case DUP_X1 -> duplicated(values, sorts, 1, 1);
            case DUP_X2 -> duplicated(values, sorts, 1, 2);
            case DUP2 -> duplicated(values, sorts, 2, 0);
            case DUP2_X1 -> duplicated(values, sorts, 2, 1);
            case DUP2_X2 -> duplicated(values, sorts, 2, 2);
            case SWAP -> duplicated(values, sorts, 1, 1).substring(0, values.length());
            default -> throw new IllegalArgumentException(opcode + " does not rearrange the stack");
        };
    }

    static String after(Instruction instruction, String stack) {
        if (instruction.opcode().kind() == Opcode.Kind.STACK) {
            return rearranged(instruction.opcode(), stack, stack);
        }
        Effect effect = of(instruction);
        String rest = stack.substring(0, stack.length() - effect.pops);
        return effect.result == NONE ? rest : rest.concat(String.valueOf(effect.result));
    }

    private static String duplicated(String values, String sorts, int slots, int skippedSlots) {
        int copied = below(sorts, sorts.length(), slots);
        int place = below(sorts, copied, skippedSlots);
        return values.substring(0, place).concat(values.substring(copied)).concat(values.substring(place));
    }

    /** The index of the value that starts this many slots below {@code top}. */
    private static int below(String sorts, int top, int slots) {
        int index = top;
        for (int left = slots; left > 0; left -= Descriptors.slots(sorts.charAt(index))) {
            index--;
        }
        return index;
    }

    private static int branchOperands(Opcode opcode) {
        return switch (opcode) {
            case GOTO, GOTO_W -> 0;
            case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE, IFNULL, IFNONNULL -> 1;
            default -> 2;
        };
    }

    private static Effect field(FieldInstruction access) {
        char sort = Descriptors.widened(Descriptors.sort(access.type().charAt(0)));
        return switch (access.opcode()) {
            case GETSTATIC -> new Effect(0, sort);
            case GETFIELD -> new Effect(1, sort);
            case PUTSTATIC -> new Effect(1, NONE);
            default -> new Effect(2, NONE);
        };
    }

    private static Effect call(Utf8Entry type, int receivers) {
        String descriptor = type.stringValue();
        return new Effect(
                receivers + Descriptors.parameters(descriptor).length(),
                Descriptors.widened(Descriptors.result(descriptor)));
    }

    private static Effect operator(OperatorInstruction operator) {
        return switch (operator.opcode()) {
            case ARRAYLENGTH -> new Effect(1, 'I');
            case INEG, LNEG, FNEG, DNEG -> new Effect(1, sort(operator.typeKind()));
            case LCMP, FCMPL, FCMPG, DCMPL, DCMPG -> new Effect(2, 'I');
            default -> new Effect(2, sort(operator.typeKind()));
        };
    }
}
