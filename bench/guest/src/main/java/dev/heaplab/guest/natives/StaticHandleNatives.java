package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.classes.GuestField;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Cell;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import java.lang.invoke.ConstantBootstraps;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Atomic access to static fields. They are roots, so they need no barrier. */
@Replaces("dev.heaplab.guest.jdk.StaticHandle")
public final class StaticHandleNatives {
    private static final VarHandle NARROW = ofCell("narrow", int.class);
    private static final VarHandle WIDE = ofCell("wide", long.class);

    private StaticHandleNatives() {}

    public static int findCell(int holder, int name, int fieldType, GuestThread thread, Machine machine) {
        String descriptor = Mirrors.typeOf(fieldType, machine).descriptor();
        for (GuestClass type = Mirrors.typeOf(holder, machine); type != null; type = type.superclass()) {
            GuestField field = type.declaredField(machine.strings().read(name, thread));
            if (field != null && field.isStatic() && field.descriptor().equals(descriptor)) {
                Initializer.initialize(type, thread);
                return machine.statics().number(field);
            }
        }
        return -1;
    }

    @Leaf
    public static int readObject(int cell, Machine machine) {
        return readNarrow(cell, machine);
    }

    @Leaf
    public static int readNarrow(int cell, Machine machine) {
        return (int) NARROW.getVolatile(machine.statics().numbered(cell));
    }

    @Leaf
    public static long readWide(int cell, Machine machine) {
        return (long) WIDE.getVolatile(machine.statics().numbered(cell));
    }

    @Leaf
    public static int exchangeNarrow(int cell, int expected, int value, Machine machine) {
        return (int) NARROW.compareAndExchange(machine.statics().numbered(cell), expected, value);
    }

    @Leaf
    public static long exchangeWide(int cell, long expected, long value, Machine machine) {
        return (long) WIDE.compareAndExchange(machine.statics().numbered(cell), expected, value);
    }

    private static VarHandle ofCell(String name, Class<?> type) {
        return ConstantBootstraps.fieldVarHandle(MethodHandles.lookup(), name, VarHandle.class, Cell.class, type);
    }
}
