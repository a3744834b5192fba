package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;

/** Instance fields, by their offsets. Floating-point values pass as their bits. */
public final class Fields {
    private Fields() {}

    public static int getByte(int object, int offset, Machine machine) {
        return machine.memory().getByte(machine.address(object) + offset);
    }

    public static int getChar(int object, int offset, Machine machine) {
        return (char) getShort(object, offset, machine);
    }

    public static int getShort(int object, int offset, Machine machine) {
        return machine.memory().getShort(machine.address(object) + offset);
    }

    public static int getInt(int object, int offset, Machine machine) {
        return machine.memory().getInt(machine.address(object) + offset);
    }

    public static long getLong(int object, int offset, Machine machine) {
        return machine.memory().getLong(machine.address(object) + offset);
    }

    public static int getRef(int object, int offset, GuestThread thread, Machine machine) {
        return machine.heap().getRefAt(thread.mutator, machine.object(object), offset);
    }

    public static void putByte(int object, int offset, int value, Machine machine) {
        machine.memory().putByte(machine.address(object) + offset, (byte) value);
    }

    public static void putShort(int object, int offset, int value, Machine machine) {
        machine.memory().putShort(machine.address(object) + offset, (short) value);
    }

    public static void putInt(int object, int offset, int value, Machine machine) {
        machine.memory().putInt(machine.address(object) + offset, value);
    }

    public static void putLong(int object, int offset, long value, Machine machine) {
        machine.memory().putLong(machine.address(object) + offset, value);
    }

    public static void putRef(int object, int offset, int value, GuestThread thread, Machine machine) {
        machine.heap().setRefAt(thread.mutator, machine.object(object), offset, value);
    }
}
