package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.heaplab.guest.classes.Classes;
import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestClass;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.LambdaMetafactory;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes a class for each lambda expression or method reference, as {@link LambdaMetafactory} specifies. */
final class Lambdas {
    private static final String INSTANCE = "INSTANCE";

    private final Classes classes;

    Lambdas(Classes classes) {
        this.classes = classes;
    }

    /** Defines the class, and writes the code that gives an instance of it. */
    void create(CodeBuilder code, GuestClass caller, InvokeDynamicInstruction site) {
        ClassDesc self = classes.hiddenName(caller, "$$Lambda$");
        Lambda lambda = new Lambda(
                self,
                ClassDesc.ofInternalName(caller.name()),
                site.name().stringValue(),
                site.typeSymbol(),
                site.bootstrapArgs());
        classes.defineHidden(Classes.FORMAT.build(self, lambda::writeClass), caller);
        if (lambda.factory.parameterCount() == 0) {
            code.getstatic(self, INSTANCE, self).areturn();
            return;
        }
        code.new_(self);
        for (int index = 0; index < lambda.factory.parameterCount(); index++) {
            Conversions.load(code.dup(), lambda.factory.parameterType(index), index);
            code.putfield(self, captured(index), lambda.factory.parameterType(index));
        }
        code.areturn();
    }

    private static String captured(int index) {
        return "arg$" + (index + 1);
    }

    private record Lambda(
            ClassDesc self, ClassDesc caller, String name, MethodTypeDesc factory, List<ConstantDesc> arguments) {
        void writeClass(ClassBuilder type) {
            Set<ClassDesc> interfaces = new LinkedHashSet<>(List.of(factory.returnType()));
            Set<MethodTypeDesc> signatures = new LinkedHashSet<>(List.of((MethodTypeDesc) arguments.getFirst()));
            // The further arguments of altMetafactory: flags, marker interfaces, and bridges.
            for (ConstantDesc extra : arguments.subList(3, arguments.size())) {
                if (extra instanceof ClassDesc marker) {
                    interfaces.add(marker);
                } else if (extra instanceof MethodTypeDesc bridge) {
                    signatures.add(bridge);
                }
            }
            if (arguments.size() > 3 && ((Integer) arguments.get(3) & LambdaMetafactory.FLAG_SERIALIZABLE) != 0) {
                interfaces.add(ClassDesc.of("java.io.Serializable"));
                type.withMethodBody(
                        "writeReplace",
                        MethodTypeDesc.of(CD_Object),
                        Modifier.PRIVATE | Modifier.FINAL,
                        this::describe);
            }
            type.withFlags(ClassFile.ACC_FINAL | ClassFile.ACC_SYNTHETIC).withInterfaceSymbols(List.copyOf(interfaces));
            for (int index = 0; index < factory.parameterCount(); index++) {
                type.withField(captured(index), factory.parameterType(index), Modifier.PRIVATE | Modifier.FINAL);
            }
            if (factory.parameterCount() == 0) {
                type.withField(INSTANCE, self, Modifier.STATIC | Modifier.FINAL);
                type.withMethodBody(
                        CLASS_INIT_NAME,
                        MTD_void,
                        Modifier.STATIC,
                        code -> code.new_(self).putstatic(self, INSTANCE, self).return_());
            }
            for (MethodTypeDesc signature : signatures) {
                type.withMethodBody(name, signature, Modifier.PUBLIC, code -> forward(code, signature));
            }
        }

        /** Returns the serialized form. */
        private void describe(CodeBuilder code) {
            DirectMethodHandleDesc target = (DirectMethodHandleDesc) arguments.get(1);
            ClassDesc form = ClassDesc.of("java.lang.invoke.SerializedLambda");
            List<ConstantDesc> parts = List.of(
                    caller,
                    Descriptors.className(factory.returnType()),
                    name,
                    ((MethodTypeDesc) arguments.getFirst()).descriptorString(),
                    target.refKind(),
                    Descriptors.className(target.owner()),
                    target.methodName(),
                    target.lookupDescriptor(),
                    ((MethodTypeDesc) arguments.get(2)).descriptorString());
            parts.forEach(code.new_(form).dup()::loadConstant);
            code.loadConstant(factory.parameterCount()).anewarray(CD_Object);
            for (int index = 0; index < factory.parameterCount(); index++) {
                code.dup().loadConstant(index).aload(0).getfield(self, captured(index), factory.parameterType(index));
                Conversions.convert(code, factory.parameterType(index), CD_Object);
                code.aastore();
            }
            String strings = CD_String.descriptorString();
            String constructor =
                    "(Ljava/lang/Class;" + strings.repeat(3) + "I" + strings.repeat(4) + "[Ljava/lang/Object;)V";
            code.invokespecial(form, INIT_NAME, MethodTypeDesc.ofDescriptor(constructor))
                    .areturn();
        }

        private void forward(CodeBuilder code, MethodTypeDesc signature) {
            DirectMethodHandleDesc target = (DirectMethodHandleDesc) arguments.get(1);
            MethodTypeDesc dynamic = (MethodTypeDesc) arguments.get(2);
            MethodTypeDesc called = target.invocationType();
            if (target.kind() == DirectMethodHandleDesc.Kind.CONSTRUCTOR) {
                code.new_(target.owner()).dup();
            }
            for (int index = 0; index < factory.parameterCount(); index++) {
                code.aload(0).getfield(self, captured(index), factory.parameterType(index));
            }
            for (int index = 0; index < signature.parameterCount(); index++) {
                Conversions.load(code, signature.parameterType(index), index);
                ClassDesc wanted = called.parameterType(factory.parameterCount() + index);
                Conversions.convert(code, signature.parameterType(index), dynamic.parameterType(index));
                Conversions.convert(code, dynamic.parameterType(index), wanted);
            }
            Opcode opcode = switch (target.kind()) {
                case STATIC, INTERFACE_STATIC -> Opcode.INVOKESTATIC;
                case VIRTUAL -> Opcode.INVOKEVIRTUAL;
                case INTERFACE_VIRTUAL -> Opcode.INVOKEINTERFACE;
                default -> Opcode.INVOKESPECIAL;
            };
            code.invoke(
                    opcode,
                    target.owner(),
                    target.methodName(),
                    MethodTypeDesc.ofDescriptor(target.lookupDescriptor()),
                    target.isOwnerInterface());
            Conversions.convert(code, called.returnType(), signature.returnType());
            code.return_(TypeKind.from(signature.returnType()));
        }
    }
}
