package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import dev.heaplab.guest.classes.GuestClass;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.attribute.InnerClassInfo;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** A record's {@code equals}, {@code hashCode} and {@code toString}, with the results that the JDK's give. */
final class RecordMethods {
    private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

    private RecordMethods() {}

    static void write(CodeBuilder code, GuestClass record, InvokeDynamicInstruction site) {
        List<ConstantDesc> arguments = site.bootstrapArgs();
        List<DirectMethodHandleDesc> fields = arguments.stream()
                .skip(2)
                .map(DirectMethodHandleDesc.class::cast)
                .toList();
        switch (site.name().stringValue()) {
            case "equals" -> writeEquals(code, (ClassDesc) arguments.getFirst(), fields);
            case "hashCode" -> writeHashCode(code, fields);
            default -> writeToString(code, record, ((String) arguments.get(1)).split(";", -1), fields);
        }
    }

    private static void writeEquals(CodeBuilder code, ClassDesc record, List<DirectMethodHandleDesc> fields) {
        Label differs = code.newLabel();
        Label same = code.newLabel();
        code.aload(0).aload(1).if_acmpeq(same).aload(1).instanceOf(record).ifeq(differs);
        for (DirectMethodHandleDesc field : fields.reversed()) {
            read(code, 0, field);
            ClassDesc type = read(code, 1, field);
            if (type.isPrimitive()) {
                code.invokestatic(Conversions.box(type), "compare", MethodTypeDesc.of(CD_int, type, type))
                        .ifne(differs);
            } else {
                code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object))
                        .ifeq(differs);
            }
        }
        code.labelBinding(same)
                .iconst_1()
                .ireturn()
                .labelBinding(differs)
                .iconst_0()
                .ireturn();
    }

    private static void writeHashCode(CodeBuilder code, List<DirectMethodHandleDesc> fields) {
        code.iconst_0();
        for (DirectMethodHandleDesc field : fields) {
            ClassDesc type = read(code.bipush(31).imul(), 0, field);
            ClassDesc owner = type.isPrimitive() ? Conversions.box(type) : OBJECTS;
            code.invokestatic(owner, "hashCode", MethodTypeDesc.of(CD_int, type.isPrimitive() ? type : CD_Object))
                    .iadd();
        }
        code.ireturn();
    }

    private static void writeToString(
            CodeBuilder code, GuestClass record, String[] names, List<DirectMethodHandleDesc> fields) {
        String simpleName = record.nesting()
                .flatMap(InnerClassInfo::innerName)
                .map(Utf8Entry::stringValue)
                .orElse(record.name().substring(record.name().lastIndexOf('/') + 1));
        if (fields.size() == 1
                && !fields.getFirst().invocationType().returnType().isPrimitive()) {
            read(code, 0, fields.getFirst());
            Concatenation.surround(code, simpleName + "[" + names[0] + "=", "]");
            return;
        }
        Concatenation.begin(code);
        Concatenation.append(code, simpleName + "[");
        for (int index = 0; index < fields.size(); index++) {
            Concatenation.append(code, (index == 0 ? "" : ", ") + names[index] + "=");
            Concatenation.append(code, read(code, 0, fields.get(index)));
        }
        Concatenation.append(code, "]");
        Concatenation.end(code);
    }

    private static ClassDesc read(CodeBuilder code, int slot, DirectMethodHandleDesc field) {
        ClassDesc type = field.invocationType().returnType();
        code.aload(slot).getfield(field.owner(), field.methodName(), type);
        return type;
    }
}
