package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Boolean;
import static java.lang.constant.ConstantDescs.CD_Byte;
import static java.lang.constant.ConstantDescs.CD_Character;
import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_Long;
import static java.lang.constant.ConstantDescs.CD_Number;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_Short;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_byte;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_short;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Map;
import java.util.Objects;

/** Converts the value on top of the stack, as a method handle would: by casting, boxing, unboxing and widening. */
final class Conversions {
    private static final Map<ClassDesc, ClassDesc> BOXES = Map.of(
            CD_boolean,
            CD_Boolean,
            CD_byte,
            CD_Byte,
            CD_char,
            CD_Character,
            CD_short,
            CD_Short,
            CD_int,
            CD_Integer,
            CD_long,
            CD_Long,
            CD_float,
            CD_Float,
            CD_double,
            CD_Double);

    private Conversions() {}

    static ClassDesc box(ClassDesc primitive) {
        return Objects.requireNonNull(BOXES.get(primitive));
    }

    static void load(CodeBuilder code, ClassDesc type, int parameter) {
        code.loadLocal(TypeKind.from(type), code.parameterSlot(parameter));
    }

    static void convert(CodeBuilder code, ClassDesc from, ClassDesc to) {
        if (from.equals(to)) {
            return;
        }
        if (to.equals(CD_void)) {
            code.with(StackInstruction.of(TypeKind.from(from).slotSize() == 2 ? Opcode.POP2 : Opcode.POP));
        } else if (from.isPrimitive() && to.isPrimitive()) {
            code.conversion(TypeKind.from(from).asLoadable(), TypeKind.from(to).asLoadable());
        } else if (from.isPrimitive()) {
            ClassDesc primitive = unboxed(to, from);
            convert(code, from, primitive);
            code.invokestatic(box(primitive), "valueOf", MethodTypeDesc.of(box(primitive), primitive));
        } else if (to.isPrimitive()) {
            ClassDesc primitive = unboxed(from, to);
            boolean numeric = !primitive.equals(CD_boolean) && !primitive.equals(CD_char);
            ClassDesc holder = numeric ? CD_Number : box(primitive);
            code.checkcast(holder)
                    .invokevirtual(holder, primitive.displayName() + "Value", MethodTypeDesc.of(primitive));
            convert(code, primitive, to);
        } else if (!to.equals(CD_Object)) {
            code.checkcast(to);
        }
    }

    private static ClassDesc unboxed(ClassDesc type, ClassDesc otherwise) {
        for (Map.Entry<ClassDesc, ClassDesc> pair : BOXES.entrySet()) {
            if (pair.getValue().equals(type)) {
                return pair.getKey();
            }
        }
        return otherwise;
    }
}
