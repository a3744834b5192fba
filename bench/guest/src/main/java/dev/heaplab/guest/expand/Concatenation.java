package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Iterator;

/** String concatenation, as {@link StringConcatFactory} specifies. */
final class Concatenation {
    private static final ClassDesc BUILDER = ClassDesc.of("java.lang.StringBuilder");
    private static final ClassDesc HELPER = ClassDesc.of("java.lang.StringConcatHelper");
    private static final char ARGUMENT = 1;
    private static final char CONSTANT = 2;

    private Concatenation() {}

    static void write(CodeBuilder code, InvokeDynamicInstruction site) {
        MethodTypeDesc type = site.typeSymbol();
        Iterator<ConstantDesc> constants = site.bootstrapArgs().iterator();
        String recipe = constants.hasNext()
                ? (String) constants.next()
                : String.valueOf(ARGUMENT).repeat(type.parameterCount());
        if (recipe.equals(String.valueOf(ARGUMENT)) && type.parameterType(0).isPrimitive()) {
            Conversions.load(code, type.parameterType(0), 0);
            code.invokestatic(CD_String, "valueOf", MethodTypeDesc.of(CD_String, taken(type.parameterType(0))))
                    .areturn();
            return;
        }
        StringBuilder text = new StringBuilder();
        int parameter = 0;
        begin(code);
        for (int at = 0; at < recipe.length(); at++) {
            char next = recipe.charAt(at);
            if (next == ARGUMENT) {
                append(code, text.toString());
                text.setLength(0);
                Conversions.load(code, type.parameterType(parameter), parameter);
                append(code, type.parameterType(parameter++));
            } else if (next == CONSTANT) {
                text.append(constants.next());
            } else {
                text.append(next);
            }
        }
        append(code, text.toString());
        if (recipe.replace(String.valueOf(ARGUMENT), "").isEmpty()) {
            // An empty builder gives the literal "", but a concatenation is a new string.
            code.dup()
                    .invokevirtual(BUILDER, "length", MethodTypeDesc.of(CD_int))
                    .ifThen(
                            Opcode.IFEQ,
                            empty -> empty.new_(CD_String)
                                    .dup()
                                    .invokespecial(CD_String, INIT_NAME, MTD_void)
                                    .areturn());
        }
        end(code);
    }

    static void begin(CodeBuilder code) {
        code.new_(BUILDER).dup().invokespecial(BUILDER, INIT_NAME, MTD_void);
    }

    static void append(CodeBuilder code, String text) {
        if (!text.isEmpty()) {
            append(code.ldc(text), CD_String);
        }
    }

    /** Appends the value on top of the stack. */
    static void append(CodeBuilder code, ClassDesc type) {
        ClassDesc taken = taken(type);
        if (taken.equals(CD_Object)) {
            code.invokestatic(HELPER, "stringOf", MethodTypeDesc.of(CD_String, CD_Object));
            taken = CD_String;
        }
        code.invokevirtual(BUILDER, "append", MethodTypeDesc.of(BUILDER, taken));
    }

    /** Returns the object on top of the stack between two texts, through the frames that the JDK has for that case. */
    static void surround(CodeBuilder code, String prefix, String suffix) {
        ClassDesc concatenator = HELPER.nested("Concat1");
        code.new_(concatenator).dup().iconst_2().anewarray(CD_String);
        code.dup().iconst_0().ldc(prefix).aastore().dup().iconst_1().ldc(suffix).aastore();
        code.invokespecial(concatenator, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String.arrayType()));
        code.swap()
                .invokevirtual(concatenator, "concat", MethodTypeDesc.of(CD_String, CD_Object))
                .areturn();
    }

    /** The parameter of the overload that turns a value of this type into text. */
    private static ClassDesc taken(ClassDesc type) {
        return switch (TypeKind.from(type)) {
            case BYTE, SHORT -> CD_int;
            case REFERENCE -> type.equals(CD_String) ? type : CD_Object;
            default -> type;
        };
    }

    static void end(CodeBuilder code) {
        code.invokevirtual(BUILDER, "toString", MethodTypeDesc.of(CD_String)).areturn();
    }
}
