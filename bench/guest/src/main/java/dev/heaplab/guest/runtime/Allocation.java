package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.OutOfHeapException;

/** Creates objects and arrays. The {@code try} forms are no safepoints, and return null where one is needed. */
public final class Allocation {
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 2;
    private static final String HEAP = "Java heap space";

    private Allocation() {}

    public static int tryObject(ObjectType type, GuestThread thread, Machine machine) {
        return type.tryAllocate(thread.mutator);
    }

    public static int object(ObjectType type, GuestThread thread) {
        try {
            return type.allocate(thread.mutator);
        } catch (OutOfHeapException _) {
            throw Fault.outOfMemory(HEAP);
        }
    }

    public static int tryArray(int length, ArrayType type, GuestThread thread, Machine machine) {
        return length < 0 ? Heap.NULL : type.tryAllocate(thread.mutator, length);
    }

    public static int array(int length, ArrayType type, GuestThread thread) {
        requireLength(length);
        try {
            return type.allocate(thread.mutator, length);
        } catch (OutOfHeapException _) {
            throw Fault.outOfMemory(HEAP);
        }
    }

    /** As {@code multianewarray}. */
    public static int nestedArrays(int[] lengths, GuestClass type, GuestThread thread) {
        for (int length : lengths) {
            requireLength(length);
        }
        return nested(lengths, 0, type, thread);
    }

    private static int nested(int[] lengths, int depth, GuestClass type, GuestThread thread) {
        int outer = thread.keep(array(lengths[depth], type.arrayType(), thread));
        for (int index = 0; depth + 1 < lengths.length && index < lengths[depth]; index++) {
            int inner = nested(lengths, depth + 1, type.component(), thread);
            type.arrayType().setRef(thread.mutator, thread.roots[outer], index, inner);
        }
        return thread.release(outer);
    }

    private static void requireLength(int length) {
        if (length < 0) {
            throw Fault.of(NegativeArraySizeException.class, Integer.toString(length));
        }
        if (length > MAX_LENGTH) {
            throw Fault.outOfMemory("Requested array size exceeds VM limit");
        }
    }
}
