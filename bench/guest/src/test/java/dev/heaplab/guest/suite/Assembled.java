package dev.heaplab.guest.suite;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_byte;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_short;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction;
import java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Consumer;

/** A class file of Java 1.4 with code that today's javac never writes. The programs in {@code assembled} call it. */
final class Assembled {
    private static final ClassDesc SELF = ClassDesc.of("Assembled");
    private static final ClassDesc INTS = CD_int.arrayType();
    private static final MethodTypeDesc INT_TO_INT = MethodTypeDesc.of(CD_int, CD_int);

    private Assembled() {}

    static byte[] classFile() {
        return ClassFile.of().build(SELF, type -> {
            type.withVersion(ClassFile.JAVA_4_VERSION, 0).withFlags(Modifier.PUBLIC);
            type.withMethodBody(
                    INIT_NAME,
                    MTD_void,
                    0,
                    code -> code.aload(0)
                            .invokespecial(CD_Object, INIT_NAME, MTD_void)
                            .return_());
            method(type, "subroutines", MethodTypeDesc.of(INTS, INTS, CD_int), Assembled::subroutines);
            method(type, "finallyBlock", MethodTypeDesc.of(INTS, INTS), Assembled::finallyBlock);
            method(
                    type,
                    "shuffles",
                    MethodTypeDesc.of(CD_Object.arrayType(), CD_Object, CD_Object, CD_Object, CD_Object),
                    Assembled::shuffles);
            method(type, "wide", MethodTypeDesc.of(INTS, INTS), Assembled::wide);
            method(type, "constructLate", MethodTypeDesc.of(CD_Object, CD_String), Assembled::constructLate);
            method(
                    type,
                    "exitOnly",
                    MethodTypeDesc.of(CD_void, CD_Object),
                    code -> code.aload(0).monitorexit().return_());
            method(
                    type,
                    "throughBooleanArray",
                    INT_TO_INT,
                    code -> code.iconst_1()
                            .newarray(TypeKind.BOOLEAN)
                            .dup()
                            .iconst_0()
                            .iload(0)
                            .bastore()
                            .iconst_0()
                            .baload()
                            .ireturn());
            for (ClassDesc narrow : List.of(CD_boolean, CD_byte, CD_char, CD_short)) {
                narrowing(type, narrow);
            }
        });
    }

    /** Slot 2 is a reference at one call of the outer subroutine, and an int at the other. */
    private static void subroutines(CodeBuilder code) {
        Label other = code.newLabel();
        Label outer = code.newLabel();
        Label inner = code.newLabel();
        code.iload(1).ifne(other);
        code.aload(0).astore(2).with(JsrInstruction.of(outer)).aload(2).areturn();
        code.labelBinding(other).loadConstant(0x100040).istore(2).with(JsrInstruction.of(Opcode.JSR_W, outer));
        code.aload(0).dup().iconst_0().dup2().iaload().iload(2).iadd().iastore().areturn();
        code.labelBinding(outer)
                .astore(3)
                .with(JsrInstruction.of(inner))
                .with(JsrInstruction.of(inner))
                .with(RetInstruction.of(3));
        collect(code.labelBinding(inner).astore(300))
                .aload(0)
                .iconst_0()
                .dup2()
                .iaload()
                .bipush(10)
                .imul()
                .iastore()
                .with(RetInstruction.of(300));
    }

    /** {@code try { array[0]++; return array; } finally { System.gc(); }}, as javac once compiled it. */
    private static void finallyBlock(CodeBuilder code) {
        Label start = code.newBoundLabel();
        Label block = code.newLabel();
        code.aload(0)
                .iconst_0()
                .dup2()
                .iaload()
                .iconst_1()
                .iadd()
                .iastore()
                .aload(0)
                .astore(1);
        Label end = code.newBoundLabel();
        code.with(JsrInstruction.of(block)).aload(1).areturn();
        code.exceptionCatchAll(start, end, code.newBoundLabel());
        code.astore(2).with(JsrInstruction.of(block)).aload(2).athrow();
        collect(code.labelBinding(block).astore(3)).with(RetInstruction.of(3));
    }

    /** Returns the whole operand stack, after ints have been shuffled among its references and dropped again. */
    private static void shuffles(CodeBuilder code) {
        code.aload(0).aload(1).aload(2).aload(3);
        for (Opcode opcode : List.of(
                Opcode.SWAP,
                Opcode.DUP_X1,
                Opcode.DUP_X2,
                Opcode.DUP2_X2,
                Opcode.SWAP,
                Opcode.DUP2_X1,
                Opcode.DUP2,
                Opcode.DUP)) {
            collect(code.with(StackInstruction.of(opcode)));
        }
        collect(code.bipush(99).swap()).swap().pop();
        collect(code.lconst_1().dup2_x2()).pop2().dup2_x2().pop2().pop2();
        int depth = 13;
        code.loadConstant(depth).anewarray(CD_Object);
        for (int index = 0; index < depth; index++) {
            code.dup_x1().swap().loadConstant(index).swap().aastore();
        }
        code.areturn();
    }

    private static void wide(CodeBuilder code) {
        Label after = code.newLabel();
        code.aload(0)
                .astore(400)
                .iconst_2()
                .istore(401)
                .lconst_1()
                .lstore(402)
                .iinc(401, -1000)
                .nop()
                .branch(Opcode.GOTO_W, after);
        collect(code.labelBinding(after))
                .aload(400)
                .dup()
                .iconst_0()
                .iload(401)
                .lload(402)
                .l2i()
                .iadd()
                .iastore()
                .areturn();
    }

    private static void constructLate(CodeBuilder code) {
        ClassDesc builder = ClassDesc.of(StringBuilder.class.getName());
        collect(code.new_(builder).dup().astore(1).astore(2))
                .aload(1)
                .aload(0)
                .invokespecial(builder, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String));
        collect(code).aload(2).areturn();
    }

    private static void narrowing(ClassBuilder type, ClassDesc narrow) {
        String kind = narrow.descriptorString();
        MethodTypeDesc result = MethodTypeDesc.of(narrow, CD_int);
        type.withField("field" + kind, narrow, 0).withField("static" + kind, narrow, Modifier.STATIC);
        method(type, "result" + kind, result, code -> code.iload(0).ireturn());
        method(
                type,
                "throughResult" + kind,
                INT_TO_INT,
                code -> code.iload(0)
                        .invokestatic(SELF, "result" + kind, result)
                        .ireturn());
        method(
                type,
                "throughStatic" + kind,
                INT_TO_INT,
                code -> code.iload(0)
                        .putstatic(SELF, "static" + kind, narrow)
                        .getstatic(SELF, "static" + kind, narrow)
                        .ireturn());
        method(
                type,
                "throughField" + kind,
                INT_TO_INT,
                code -> code.new_(SELF)
                        .dup()
                        .invokespecial(SELF, INIT_NAME, MTD_void)
                        .dup()
                        .iload(0)
                        .putfield(SELF, "field" + kind, narrow)
                        .getfield(SELF, "field" + kind, narrow)
                        .ireturn());
    }

    private static CodeBuilder collect(CodeBuilder code) {
        return code.invokestatic(ClassDesc.of(System.class.getName()), "gc", MTD_void);
    }

    private static void method(ClassBuilder type, String name, MethodTypeDesc descriptor, Consumer<CodeBuilder> body) {
        type.withMethodBody(name, descriptor, Modifier.PUBLIC | Modifier.STATIC, body);
    }
}
