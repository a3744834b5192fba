package dev.heaplab.guest.runtime;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.heap.OutOfHeapException;
import dev.heaplab.model.ObjectModel;

/** Creates objects and arrays. Each method is a safepoint. */
public final class Allocation {
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 2;
    private static final String HEAP = "Java heap space";

    private Allocation() {}

    /** For translated code. All its sites share this test for a full buffer, so none surprises the JIT by failing it. */
    public static int newObject(ObjectType type, GuestThread thread, long frame, HeapAccess heap) {
        int sizeBytes = type.sizeBytes();
        BumpBuffer buffer = thread.buffer;
        if (!heap.isDirect() || sizeBytes > buffer.remainingBytes()) {
            int ref = heap.isDirect() ? Heap.NULL : type.tryAllocate(thread.mutator);
            return ref != Heap.NULL ? ref : object(type, thread.at(frame));
        }
        long address = buffer.take(sizeBytes);
        heap.initialize(address, sizeBytes, type.pointer());
        return heap.publish(address);
    }

    public static int object(ObjectType type, GuestThread thread) {
        try {
            return type.allocate(thread.mutator);
        } catch (OutOfHeapException _) {
            throw Fault.outOfMemory(HEAP);
        }
    }

    /** As {@link #newObject}. */
    public static int newArray(int length, ArrayType type, GuestThread thread, long frame, HeapAccess heap) {
        long sizeBytes = ObjectModel.arrayBytes(type.descriptor(), length);
        BumpBuffer buffer = thread.buffer;
        if (length < 0 || !heap.isDirect() || sizeBytes > buffer.remainingBytes()) {
            return array(length, type, thread.at(frame));
        }
        long address = buffer.take(sizeBytes);
        heap.initialize(address, sizeBytes, type.pointer());
        heap.putInt(address + heap.lengthOffset(), length);
        return heap.publish(address);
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
