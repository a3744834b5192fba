package dev.heaplab.guest.ops;

import dev.heaplab.guest.classes.TypeTest;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.HeapAccess;

/** The elements of arrays. Floating-point values pass as their bits. */
public final class Elements {
    private Elements() {}

    public static int length(int array, HeapAccess heap) {
        return heap.length(heap.address(array));
    }

    public static int getByte(int array, int index, HeapAccess heap) {
        return heap.getByte(heap.element(heap.address(array), index, 0));
    }

    public static int getChar(int array, int index, HeapAccess heap) {
        return (char) heap.getShort(heap.element(heap.address(array), index, 1));
    }

    public static int getShort(int array, int index, HeapAccess heap) {
        return heap.getShort(heap.element(heap.address(array), index, 1));
    }

    public static int getInt(int array, int index, HeapAccess heap) {
        return heap.getInt(heap.element(heap.address(array), index, 2));
    }

    public static long getLong(int array, int index, HeapAccess heap) {
        return heap.getLong(heap.element(heap.address(array), index, 3));
    }

    public static int getRef(int array, int index, GuestThread thread, HeapAccess heap) {
        long holder = heap.address(array);
        return heap.getRef(holder, heap.element(holder, index, heap.refShift()), thread);
    }

    public static void putByte(int array, int index, int value, HeapAccess heap) {
        heap.putByte(heap.element(heap.address(array), index, 0), value);
    }

    /** {@code booleans} tests for {@code boolean[]}, which keeps only the lowest bit. */
    public static void putByteOrBoolean(int array, int index, int value, TypeTest booleans, HeapAccess heap) {
        putByte(array, index, heap.typeIndex(array) == booleans.exactIndex() ? value & 1 : value, heap);
    }

    public static void putShort(int array, int index, int value, HeapAccess heap) {
        heap.putShort(heap.element(heap.address(array), index, 1), value);
    }

    public static void putInt(int array, int index, int value, HeapAccess heap) {
        heap.putInt(heap.element(heap.address(array), index, 2), value);
    }

    public static void putLong(int array, int index, long value, HeapAccess heap) {
        heap.putLong(heap.element(heap.address(array), index, 3), value);
    }

    /** For a value that is known to fit. */
    public static void putRef(int array, int index, int value, GuestThread thread, HeapAccess heap) {
        long holder = heap.address(array);
        heap.putRef(holder, heap.element(holder, index, heap.refShift()), value, thread);
    }

    public static void putAnyRef(
            int array, int index, int value, StoreCheck check, GuestThread thread, HeapAccess heap) {
        long holder = heap.address(array);
        long slot = heap.element(holder, index, heap.refShift());
        check.require(heap.typeIndex(array), value, heap);
        heap.putRef(holder, slot, value, thread);
    }
}
