package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.Patches;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lowers the access modes of a {@link VarHandle} to calls of the library's {@code Handle}, which takes a holder, an index
 * and two values, each either as an object or as the bits of a primitive.
 */
final class VarHandleCalls {
    private static final ClassDesc HANDLE = ClassDesc.ofInternalName(Patches.PACKAGE + "Handle");

    private VarHandleCalls() {}

    static boolean isAccess(InvokeInstruction call) {
        return call.owner().name().equalsString("java/lang/invoke/VarHandle")
                && Arrays.stream(VarHandle.AccessMode.values())
                        .anyMatch(mode -> call.name().equalsString(mode.methodName()));
    }

    static void write(CodeBuilder code, InvokeInstruction call) {
        String operation = call.name()
                .stringValue()
                .replaceFirst("(Volatile|Acquire|Release|Opaque|Plain)$", "")
                .replace("weakC", "c");
        MethodTypeDesc type = call.typeSymbol();
        int values = operation.equals("get") ? 0 : operation.startsWith("compare") ? 2 : 1;
        int coordinates = type.parameterCount() - values;
        boolean exchanges = !operation.equals("set") && !operation.equals("compareAndSet");
        ClassDesc carried = carrier(type, values);
        ClassDesc carrier = carried.isPrimitive() ? CD_long : CD_Object;
        code.aload(0).checkcast(HANDLE);
        if (coordinates > 0) {
            code.aload(1);
        } else {
            code.aconst_null();
        }
        if (coordinates > 1) {
            Conversions.load(code, type.parameterType(1), 2);
            Conversions.convert(code, type.parameterType(1), CD_int);
        } else {
            code.iconst_0();
        }
        List<ClassDesc> parameters = new ArrayList<>(List.of(CD_Object, CD_int));
        for (int index = coordinates; index < type.parameterCount(); index++) {
            Conversions.load(code, type.parameterType(index), index + 1);
            Conversions.convert(code, type.parameterType(index), carried.isPrimitive() ? carried : CD_Object);
            toBits(code, carried);
            parameters.add(carrier);
        }
        code.loadConstant(Descriptors.sort(carried.descriptorString().charAt(0)));
        parameters.add(CD_char);
        ClassDesc result = exchanges ? carrier : operation.equals("set") ? CD_void : CD_boolean;
        code.invokevirtual(
                HANDLE, operation + (carried.isPrimitive() ? "Bits" : "Object"), MethodTypeDesc.of(result, parameters));
        if (exchanges) {
            fromBits(code, carried);
        }
        Conversions.convert(
                code, exchanges ? (carried.isPrimitive() ? carried : CD_Object) : result, type.returnType());
        code.return_(TypeKind.from(type.returnType()));
    }

    /** The widest type among the site's values, which the handle checks against its variable's. */
    private static ClassDesc carrier(MethodTypeDesc type, int values) {
        ClassDesc widest = values == 0 ? type.returnType() : type.parameterType(type.parameterCount() - 1);
        if (values == 2) {
            ClassDesc other = type.parameterType(type.parameterCount() - 2);
            widest = rank(other) > rank(widest) ? other : widest;
        }
        return widest.equals(CD_void) ? CD_Object : widest;
    }

    private static int rank(ClassDesc type) {
        return type.isPrimitive() ? "ZBSCIJFD".indexOf(type.descriptorString()) : Integer.MAX_VALUE;
    }

    private static void toBits(CodeBuilder code, ClassDesc type) {
        switch (TypeKind.from(type)) {
            case FLOAT ->
                code.invokestatic(CD_Float, "floatToRawIntBits", MethodTypeDesc.of(CD_int, CD_float))
                        .i2l();
            case DOUBLE -> code.invokestatic(CD_Double, "doubleToRawLongBits", MethodTypeDesc.of(CD_long, CD_double));
            case LONG, REFERENCE -> {}
            default -> code.i2l();
        }
    }

    private static void fromBits(CodeBuilder code, ClassDesc type) {
        switch (TypeKind.from(type)) {
            case FLOAT -> code.l2i().invokestatic(CD_Float, "intBitsToFloat", MethodTypeDesc.of(CD_float, CD_int));
            case DOUBLE -> code.invokestatic(CD_Double, "longBitsToDouble", MethodTypeDesc.of(CD_double, CD_long));
            case LONG, REFERENCE -> {}
            default -> code.l2i();
        }
    }
}
