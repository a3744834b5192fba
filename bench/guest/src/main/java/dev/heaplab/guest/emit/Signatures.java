package dev.heaplab.guest.emit;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.heaplab.guest.classes.Descriptors;
import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.runtime.GuestException;
import dev.heaplab.guest.runtime.GuestThread;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/**
 * How guest methods appear in the host. Each is the static method {@code run} of a class of its own, which takes the
 * guest's arguments, then the thread and the frame. An instance method's class extends a <em>shape</em>: an abstract
 * class for its erased signature, whose {@code call} serves virtual calls.
 */
public final class Signatures {
    /** The sort of an object of the host. */
    public static final char HOST = 'H';

    public static final String FIRST = "guest$";
    public static final String HOT = "hot$";
    public static final String LOOP = "loop$";
    public static final String SHAPE = "shape$";
    public static final String BINDING = "bound$";
    public static final String RUN = "run";
    public static final String CALL = "call";
    public static final ClassDesc THREAD = describe(GuestThread.class);
    public static final ClassDesc EXCEPTION = describe(GuestException.class);

    private Signatures() {}

    public static ClassDesc describe(Class<?> type) {
        return ClassDesc.ofDescriptor(type.descriptorString());
    }

    public static String className(GuestMethod method) {
        return name(FIRST, method);
    }

    public static String hotName(GuestMethod method) {
        return name(HOT, method);
    }

    public static String loopName(GuestMethod method, int head) {
        return name(LOOP + head + "$", method);
    }

    /** The step at which the class of a loop starts. */
    public static int head(String loopName) {
        return Integer.parseInt(loopName, LOOP.length(), loopName.indexOf('$', LOOP.length()), 10);
    }

    /** The number that ends a class's name, which alone identifies its method. */
    public static int number(String className) {
        return Integer.parseInt(className.substring(className.lastIndexOf('$') + 1));
    }

    public static String shapeName(GuestMethod method) {
        StringBuilder name = new StringBuilder(SHAPE);
        for (char sort : (method.arguments() + method.result()).toCharArray()) {
            name.append(kind(sort).upperBound().descriptorString());
        }
        return name.toString();
    }

    public static MethodTypeDesc ofShape(String className) {
        int last = className.length() - 1;
        return of(className.substring(SHAPE.length(), last), className.charAt(last));
    }

    public static MethodTypeDesc of(GuestMethod method) {
        return of(method.arguments(), method.result());
    }

    /** The host's kind for a value of a sort. */
    public static TypeKind kind(char sort) {
        return switch (sort) {
            case 'J' -> TypeKind.LONG;
            case 'F' -> TypeKind.FLOAT;
            case 'D' -> TypeKind.DOUBLE;
            case 'V' -> TypeKind.VOID;
            case HOST -> TypeKind.REFERENCE;
            default -> TypeKind.INT;
        };
    }

    public static int slots(String sorts) {
        int slots = 0;
        for (int index = 0; index < sorts.length(); index++) {
            slots += Descriptors.slots(sorts.charAt(index));
        }
        return slots;
    }

    /** Readable, for profilers. */
    private static String name(String prefix, GuestMethod method) {
        String owner = method.owner().name();
        String name = method.name().replace('<', '_').replace('>', '_');
        return prefix + owner.substring(owner.lastIndexOf('/') + 1) + "$" + name + "$" + method.id();
    }

    public static MethodTypeDesc of(String arguments, char result) {
        ClassDesc[] parameters = new ClassDesc[arguments.length() + 2];
        for (int index = 0; index < arguments.length(); index++) {
            parameters[index] = kind(arguments.charAt(index)).upperBound();
        }
        parameters[arguments.length()] = THREAD;
        parameters[arguments.length() + 1] = CD_long;
        return MethodTypeDesc.of(kind(result).upperBound(), parameters);
    }
}
