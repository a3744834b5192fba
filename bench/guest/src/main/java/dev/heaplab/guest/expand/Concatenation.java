package dev.heaplab.guest.expand;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Iterator;

/** String concatenation, as {@link StringConcatFactory} specifies. */
final class Concatenation {
    private static final ClassDesc BUILDER = ClassDesc.of("java.lang.StringBuilder");
    private static final char ARGUMENT = 1;
    private static final char CONSTANT = 2;

    private Concatenation() {}

    static void write(CodeBuilder code, InvokeDynamicInstruction site) {
        MethodTypeDesc type = site.typeSymbol();
        Iterator<ConstantDesc> constants = site.bootstrapArgs().iterator();
        String recipe = constants.hasNext()
                ? (String) constants.next()
                : String.valueOf(ARGUMENT).repeat(type.parameterCount());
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
        ClassDesc taken = switch (TypeKind.from(type)) {
            case BYTE, SHORT -> CD_int;
            case REFERENCE -> type.equals(CD_String) ? type : CD_Object;
            default -> type;
        };
        code.invokevirtual(BUILDER, "append", MethodTypeDesc.of(BUILDER, taken));
    }

    static void end(CodeBuilder code) {
        code.invokevirtual(BUILDER, "toString", MethodTypeDesc.of(CD_String)).areturn();
    }
}
