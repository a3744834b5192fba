package dev.heaplab.guest.classes;

import dev.heaplab.layout.Kind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.stream.Collectors;

/**
 * Reads descriptors. A <em>sort</em> is one letter for a value: its descriptor if it is primitive, and {@code A} for
 * every reference.
 */
public final class Descriptors {
    public static final char REFERENCE = 'A';

    private Descriptors() {}

    public static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    public static char sort(char first) {
        return first == 'L' || first == '[' ? REFERENCE : first;
    }

    /** The sort of a value once it is on the operand stack, where small integers are {@code I}. */
    public static char widened(char sort) {
        return sort == 'Z' || sort == 'B' || sort == 'C' || sort == 'S' ? 'I' : sort;
    }

    public static int slots(char sort) {
        return sort == 'J' || sort == 'D' ? 2 : 1;
    }

    /** The sorts of a method's parameters. */
    public static String parameters(String descriptor) {
        StringBuilder sorts = new StringBuilder();
        for (int at = 1; descriptor.charAt(at) != ')'; at++) {
            sorts.append(sort(descriptor.charAt(at)));
            while (descriptor.charAt(at) == '[') {
                at++;
            }
            if (descriptor.charAt(at) == 'L') {
                at = descriptor.indexOf(';', at);
            }
        }
        return sorts.toString();
    }

    /** The sort of a method's result, or {@code V}. */
    public static char result(String descriptor) {
        return sort(descriptor.charAt(descriptor.lastIndexOf(')') + 1));
    }

    /** A type as source code spells it, such as {@code java.lang.String[]}. */
    public static String sourceName(ClassDesc type) {
        if (type.isArray()) {
            return sourceName(type.componentType()) + "[]";
        }
        return type.isPrimitive() ? type.displayName() : className(type).replace('/', '.');
    }

    /** The name under which a class or an array type is loaded. */
    public static String className(ClassDesc type) {
        String descriptor = type.descriptorString();
        return type.isArray() ? descriptor : descriptor.substring(1, descriptor.length() - 1);
    }

    /** A method as HotSpot's linkage errors name it, such as {@code 'int a.B.size(long)'}. */
    static String signature(String qualifiedName, String descriptor) {
        MethodTypeDesc type = MethodTypeDesc.ofDescriptor(descriptor);
        return type.parameterList().stream()
                .map(Descriptors::sourceName)
                .collect(Collectors.joining(
                        ", ", "'" + sourceName(type.returnType()) + " " + qualifiedName + "(", ")'"));
    }

    static Kind kind(char sort) {
        return switch (sort) {
            case 'Z' -> Kind.BOOLEAN;
            case 'B' -> Kind.BYTE;
            case 'C' -> Kind.CHAR;
            case 'S' -> Kind.SHORT;
            case 'I' -> Kind.INT;
            case 'F' -> Kind.FLOAT;
            case 'J' -> Kind.LONG;
            case 'D' -> Kind.DOUBLE;
            default -> Kind.REF;
        };
    }
}
