package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_VarHandle;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.Patches;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Lowers the access modes of a {@link VarHandle} to calls of the library's {@code Handle}, which takes a holder, an index
 * and two values, each either as an object or as the bits of a primitive. A site whose types are not the
 * variable's passes boxes.
 */
final class VarHandleCalls {
    private static final ClassDesc HANDLE = ClassDesc.ofInternalName(Patches.PACKAGE + "Handle");
    private static final ClassDesc BOXING = ClassDesc.ofInternalName(Patches.PACKAGE + "Boxing");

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
        Access access =
                new Access(code, call.typeSymbol(), operation, call.name().equalsString("setVolatile"));
        ClassDesc carried = access.widestValue();
        Label converts = code.newLabel();
        code.aload(0).checkcast(HANDLE);
        code.loadConstant(Descriptors.sort(carried.descriptorString().charAt(0)));
        code.invokevirtual(HANDLE, "takes", MethodTypeDesc.of(CD_boolean, CD_char))
                .ifeq(converts);
        access.direct(carried);
        code.labelBinding(converts);
        access.boxed();
    }

    /** One call site. Its type does not have the handle, which is the first argument. */
    private record Access(CodeBuilder code, MethodTypeDesc type, String operation, boolean fenced) {
        ClassDesc widestValue() {
            List<ClassDesc> values =
                    new ArrayList<>(type.parameterList().subList(coordinates(), type.parameterCount()));
            if (yieldsValue() && !type.returnType().equals(CD_void)) {
                values.add(type.returnType());
            }
            return values.stream()
                    .max(Comparator.comparingInt(VarHandleCalls::rank))
                    .filter(ClassDesc::isPrimitive)
                    .orElse(CD_Object);
        }

        void direct(ClassDesc carried) {
            ClassDesc carrier = carried.isPrimitive() ? CD_long : CD_Object;
            List<ClassDesc> parameters = new ArrayList<>(List.of(CD_Object, CD_int));
            loadVariable();
            for (int index = coordinates(); index < type.parameterCount(); index++) {
                load(index, carried);
                toBits(code, carried);
                parameters.add(carrier);
            }
            ClassDesc result = yieldsValue() ? carrier : operation.equals("set") ? CD_void : CD_boolean;
            code.invokevirtual(
                    HANDLE,
                    operation + (carried.isPrimitive() ? "Bits" : "Object"),
                    MethodTypeDesc.of(result, parameters));
            if (yieldsValue()) {
                fromBits(code, carried);
            }
            leave(yieldsValue() ? carried : result);
        }

        void boxed() {
            loadVariable();
            for (int index = type.parameterCount() - 2; index < type.parameterCount(); index++) {
                if (index < coordinates()) {
                    code.aconst_null();
                } else {
                    load(index, CD_Object);
                }
            }
            code.loadConstant(operation);
            code.invokestatic(
                    BOXING,
                    "access",
                    MethodTypeDesc.of(CD_Object, HANDLE, CD_Object, CD_int, CD_Object, CD_Object, CD_String));
            leave(CD_Object);
        }

        private void loadVariable() {
            code.aload(0).checkcast(HANDLE);
            if (coordinates() > 0) {
                load(0, CD_Object);
            } else {
                code.aconst_null();
            }
            if (coordinates() > 1) {
                load(1, CD_int);
            } else {
                code.iconst_0();
            }
        }

        private void load(int parameter, ClassDesc wanted) {
            Conversions.load(code, type.parameterType(parameter), parameter + 1);
            Conversions.convert(code, type.parameterType(parameter), wanted);
        }

        private void leave(ClassDesc result) {
            if (fenced) {
                code.invokestatic(CD_VarHandle, "fullFence", MTD_void);
            }
            Conversions.convert(code, result, type.returnType());
            code.return_(TypeKind.from(type.returnType()));
        }

        private int coordinates() {
            return type.parameterCount() - (operation.equals("get") ? 0 : operation.startsWith("compare") ? 2 : 1);
        }

        private boolean yieldsValue() {
            return !operation.equals("set") && !operation.equals("compareAndSet");
        }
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
