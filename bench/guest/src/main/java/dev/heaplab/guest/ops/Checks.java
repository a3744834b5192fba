package dev.heaplab.guest.ops;

import dev.heaplab.guest.classes.ClassPath;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.LinkageFailure;
import dev.heaplab.guest.classes.TypeTest;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestException;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.HeapAccess;
import dev.heaplab.heap.Heap;
import java.util.List;

/** The checks that instructions make, with HotSpot's messages. */
public final class Checks {
    private Checks() {}

    public static int nonNull(int ref) {
        if (ref == Heap.NULL) {
            throw Fault.nullPointer();
        }
        return ref;
    }

    public static int typeIndex(int ref, HeapAccess heap) {
        return heap.typeIndex(ref);
    }

    public static int intDivisor(int divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return divisor;
    }

    public static long longDivisor(long divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return divisor;
    }

    public static boolean isInstance(int ref, TypeTest test, HeapAccess heap) {
        return !heap.isNull(ref) && test.accepts(heap.typeIndex(ref));
    }

    public static boolean fits(int ref, TypeTest test, HeapAccess heap) {
        return heap.isNull(ref) || test.accepts(heap.typeIndex(ref));
    }

    /** As {@code checkcast}. */
    public static void requireType(int ref, TypeTest test, HeapAccess heap) {
        if (!fits(ref, test, heap)) {
            throw cannotCast(test.classes().ofType(heap.typeIndex(ref)), test.target());
        }
    }

    /** The exception for {@code athrow}. */
    public static GuestException raise(int throwable, GuestThread thread) {
        return thread.raise(throwable);
    }

    public static Fault unresolved(LinkageFailure failure) {
        return Fault.of(failure);
    }

    private static Fault byZero() {
        return Fault.of(ArithmeticException.class, "/ by zero");
    }

    private static Fault cannotCast(GuestClass actual, GuestClass wanted) {
        String homes = home(actual).equals(home(wanted))
                ? "%s and %s are in %s".formatted(actual, wanted, home(actual))
                : "%s is in %s; %s is in %s".formatted(actual, home(actual), wanted, home(wanted));
        return Fault.of(
                ClassCastException.class, "class %s cannot be cast to class %s (%s)".formatted(actual, wanted, homes));
    }

    private static String home(GuestClass type) {
        String loader = List.of("bootstrap", "platform", "app").get(ClassPath.loaderOf(type.module()));
        return (type.module() == null ? "unnamed module" : "module " + type.module()) + " of loader '" + loader + "'";
    }
}
