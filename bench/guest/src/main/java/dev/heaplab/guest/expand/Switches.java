package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Character;
import static java.lang.constant.ConstantDescs.CD_Enum;
import static java.lang.constant.ConstantDescs.CD_EnumDesc;
import static java.lang.constant.ConstantDescs.CD_Number;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** Finds the case of a pattern switch, as {@link java.lang.runtime.SwitchBootstraps} specifies. */
final class Switches {
    private Switches() {}

    /** Primitive patterns are a preview feature. */
    static boolean canWrite(InvokeDynamicInstruction site) {
        return !site.typeSymbol().parameterType(0).isPrimitive()
                && site.bootstrapArgs().stream()
                        .allMatch(label -> label instanceof ClassDesc type
                                ? !type.isPrimitive()
                                : label instanceof String || label instanceof Integer || isEnumConstant(label));
    }

    static void write(CodeBuilder code, InvokeDynamicInstruction site) {
        boolean overEnum = site.bootstrapMethod().methodName().equals("enumSwitch");
        List<ConstantDesc> labels = site.bootstrapArgs();
        code.aload(0).ifThen(Opcode.IFNULL, block -> block.iconst_m1().ireturn());
        for (int index = 0; index < labels.size(); index++) {
            Label next = code.newLabel();
            code.iload(1).loadConstant(index).if_icmpgt(next);
            test(code, labels.get(index), overEnum, next);
            code.loadConstant(index).ireturn().labelBinding(next);
        }
        code.loadConstant(labels.size()).ireturn();
    }

    private static void test(CodeBuilder code, ConstantDesc label, boolean overEnum, Label miss) {
        if (label instanceof ClassDesc type) {
            code.aload(0).instanceOf(type).ifeq(miss);
        } else if (label instanceof Integer value) {
            testNumber(code, value, miss);
        } else if (label instanceof DynamicConstantDesc<?> constant) {
            // EnumDesc.of(ClassDesc.of(type), name)
            String type = (String) ((DynamicConstantDesc<?>) constant.bootstrapArgs()[1]).bootstrapArgs()[1];
            code.aload(0).instanceOf(ClassDesc.of(type)).ifeq(miss);
            test(code, constant.bootstrapArgs()[2], true, miss);
        } else {
            code.ldc(label).aload(0);
            if (overEnum) {
                code.invokevirtual(CD_Enum, "name", MethodTypeDesc.of(CD_String));
            }
            code.invokevirtual(CD_String, "equals", MethodTypeDesc.of(CD_boolean, CD_Object))
                    .ifeq(miss);
        }
    }

    private static void testNumber(CodeBuilder code, int value, Label miss) {
        code.aload(0)
                .instanceOf(CD_Number)
                .ifThenElse(
                        number -> Conversions.convert(number.aload(0), CD_Number, CD_int),
                        other -> Conversions.convert(
                                other.aload(0)
                                        .instanceOf(CD_Character)
                                        .ifeq(miss)
                                        .aload(0),
                                CD_Character,
                                CD_int));
        code.loadConstant(value).if_icmpne(miss);
    }

    private static boolean isEnumConstant(ConstantDesc label) {
        return label instanceof DynamicConstantDesc<?> constant
                && constant.constantType().equals(CD_EnumDesc);
    }
}
