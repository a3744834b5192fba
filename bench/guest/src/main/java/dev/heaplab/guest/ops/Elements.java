package dev.heaplab.guest.ops;

import dev.heaplab.guest.classes.TypeTest;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.Heap;

/** The elements of arrays. Floating-point values pass as their bits. */
public final class Elements {
    private Elements() {}

    public static int length(int array, Machine machine) {
        return machine.length(array);
    }

    public static int getByte(int array, int index, Machine machine) {
        return machine.memory().getByte(machine.element(array, index, 0));
    }

    public static int getChar(int array, int index, Machine machine) {
        return (char) getShort(array, index, machine);
    }

    public static int getShort(int array, int index, Machine machine) {
        return machine.memory().getShort(machine.element(array, index, 1));
    }

    public static int getInt(int array, int index, Machine machine) {
        return machine.memory().getInt(machine.element(array, index, 2));
    }

    public static long getLong(int array, int index, Machine machine) {
        return machine.memory().getLong(machine.element(array, index, 3));
    }

    public static int getRef(int array, int index, GuestThread thread, Machine machine) {
        return machine.heap().getRefAt(thread.mutator, machine.object(array), machine.elementOffset(array, index, machine.refShift()));
    }

    public static void putByte(int array, int index, int value, Machine machine) {
        machine.memory().putByte(machine.element(array, index, 0), (byte) value);
    }

    /** {@code booleans} tests for {@code boolean[]}, which keeps only the lowest bit. */
    public static void putByteOrBoolean(int array, int index, int value, TypeTest booleans, Machine machine) {
        putByte(array, index, machine.typeIndex(array) == booleans.exactIndex() ? value & 1 : value, machine);
    }

    public static void putShort(int array, int index, int value, Machine machine) {
        machine.memory().putShort(machine.element(array, index, 1), (short) value);
    }

    public static void putInt(int array, int index, int value, Machine machine) {
        machine.memory().putInt(machine.element(array, index, 2), value);
    }

    public static void putLong(int array, int index, long value, Machine machine) {
        machine.memory().putLong(machine.element(array, index, 3), value);
    }

    /** For a value that is known to fit. */
    public static void putRef(int array, int index, int value, GuestThread thread, Machine machine) {
        long offset = machine.elementOffset(array, index, machine.refShift());
        machine.heap().setRefAt(thread.mutator, machine.object(array), offset, value);
    }

    /** {@code objects} tests for {@code Object[]}, which takes anything. */
    public static void putAnyRef(int array, int index, int value, TypeTest objects, GuestThread thread, Machine machine) {
        long offset = machine.elementOffset(array, index, machine.refShift());
        requireStorable(machine.typeIndex(array), value, objects, machine);
        machine.heap().setRefAt(thread.mutator, machine.object(array), offset, value);
    }

    private static void requireStorable(int arrayType, int value, TypeTest objects, Machine machine) {
        if (value != Heap.NULL && arrayType != objects.exactIndex() && !fits(arrayType, value, machine)) {
            throw Fault.of(ArrayStoreException.class, machine.classOf(value).toString());
        }
    }

    private static boolean fits(int arrayType, int value, Machine machine) {
        return machine.classes().ofType(arrayType).component().test().accepts(machine.typeIndex(value));
    }
}
