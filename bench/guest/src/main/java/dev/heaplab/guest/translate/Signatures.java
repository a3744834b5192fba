package dev.heaplab.guest.translate;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.runtime.GuestThread;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/**
 * How guest methods appear in the host. Each is the static method {@code run} of a class of its own, which takes the
 * guest's arguments, then the thread and the frame. An instance method's class extends a <em>shape</em>: an abstract
 * class for its erased signature, whose {@code call} serves virtual calls.
 */
final class Signatures {
    static final String PREFIX = "guest$";
    static final String RUN = "run";
    static final String CALL = "call";
    static final ClassDesc THREAD = describe(GuestThread.class);

    private static final String SHAPE = "guest$$";

    private Signatures() {}

    static ClassDesc describe(Class<?> type) {
        return ClassDesc.ofDescriptor(type.descriptorString());
    }

    /** Readable, for profilers; the number alone identifies the method. */
    static String className(GuestMethod method) {
        String owner = method.owner().name();
        String name = method.name().replace('<', '_').replace('>', '_');
        return PREFIX + owner.substring(owner.lastIndexOf('/') + 1) + "$" + name + "$" + method.id();
    }

    static int methodId(String className) {
        return Integer.parseInt(className.substring(className.lastIndexOf('$') + 1));
    }

    static String shapeName(GuestMethod method) {
        StringBuilder name = new StringBuilder(SHAPE);
        for (char sort : (method.arguments() + method.result()).toCharArray()) {
            name.append(kind(sort).upperBound().descriptorString());
        }
        return name.toString();
    }

    static boolean isShape(String className) {
        return className.startsWith(SHAPE) && className.indexOf('$', SHAPE.length()) < 0;
    }

    static MethodTypeDesc ofShape(String className) {
        int last = className.length() - 1;
        return of(className.substring(SHAPE.length(), last), className.charAt(last));
    }

    static MethodTypeDesc of(GuestMethod method) {
        return of(method.arguments(), method.result());
    }

    /** The host's kind for a value of a sort. */
    static TypeKind kind(char sort) {
        return switch (sort) {
            case 'J' -> TypeKind.LONG;
            case 'F' -> TypeKind.FLOAT;
            case 'D' -> TypeKind.DOUBLE;
            case 'V' -> TypeKind.VOID;
            default -> TypeKind.INT;
        };
    }

    static int slots(String sorts) {
        int slots = 0;
        for (int index = 0; index < sorts.length(); index++) {
            slots += Descriptors.slots(sorts.charAt(index));
        }
        return slots;
    }

    private static MethodTypeDesc of(String arguments, char result) {
        ClassDesc[] parameters = new ClassDesc[arguments.length() + 2];
        for (int index = 0; index < arguments.length(); index++) {
            parameters[index] = kind(arguments.charAt(index)).upperBound();
        }
        parameters[arguments.length()] = THREAD;
        parameters[arguments.length() + 1] = CD_long;
        return MethodTypeDesc.of(kind(result).upperBound(), parameters);
    }
}
