package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.HeapAccess;

/** Instance fields, by their offsets. Floating-point values pass as their bits. */
public final class Fields {
    private Fields() {}

    public static int getByte(int object, int offset, HeapAccess heap) {
        return heap.getByte(heap.address(object) + offset);
    }

    public static int getChar(int object, int offset, HeapAccess heap) {
        return (char) heap.getShort(heap.address(object) + offset);
    }

    public static int getShort(int object, int offset, HeapAccess heap) {
        return heap.getShort(heap.address(object) + offset);
    }

    public static int getInt(int object, int offset, HeapAccess heap) {
        return heap.getInt(heap.address(object) + offset);
    }

    public static long getLong(int object, int offset, HeapAccess heap) {
        return heap.getLong(heap.address(object) + offset);
    }

    public static int getRef(int object, int offset, GuestThread thread, HeapAccess heap) {
        long holder = heap.address(object);
        return heap.getRef(holder, holder + offset, thread);
    }

    public static void putByte(int object, int offset, int value, HeapAccess heap) {
        heap.putByte(heap.address(object) + offset, value);
    }

    public static void putShort(int object, int offset, int value, HeapAccess heap) {
        heap.putShort(heap.address(object) + offset, value);
    }

    public static void putInt(int object, int offset, int value, HeapAccess heap) {
        heap.putInt(heap.address(object) + offset, value);
    }

    public static void putLong(int object, int offset, long value, HeapAccess heap) {
        heap.putLong(heap.address(object) + offset, value);
    }

    public static void putRef(int object, int offset, int value, GuestThread thread, HeapAccess heap) {
        long holder = heap.address(object);
        heap.putRef(holder, holder + offset, value, thread);
    }
}
