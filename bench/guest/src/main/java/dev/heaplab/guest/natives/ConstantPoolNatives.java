package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import java.lang.classfile.constantpool.DoubleEntry;
import java.lang.classfile.constantpool.FloatEntry;
import java.lang.classfile.constantpool.IntegerEntry;
import java.lang.classfile.constantpool.LongEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;

/** The constants that annotations refer to. A pool is named by its class. */
@Replaces("jdk.internal.reflect.ConstantPool")
public final class ConstantPoolNatives {
    private ConstantPoolNatives() {}

    public static int getIntAt0(int self, int type, int index, Machine machine) {
        return entry(type, index, IntegerEntry.class, machine).intValue();
    }

    public static long getLongAt0(int self, int type, int index, Machine machine) {
        return entry(type, index, LongEntry.class, machine).longValue();
    }

    public static float getFloatAt0(int self, int type, int index, Machine machine) {
        return entry(type, index, FloatEntry.class, machine).floatValue();
    }

    public static double getDoubleAt0(int self, int type, int index, Machine machine) {
        return entry(type, index, DoubleEntry.class, machine).doubleValue();
    }

    public static int getUTF8At0(int self, int type, int index, GuestThread thread, Machine machine) {
        return machine.strings()
                .create(entry(type, index, Utf8Entry.class, machine).stringValue(), thread);
    }

    private static <T extends PoolEntry> T entry(int type, int index, Class<T> kind, Machine machine) {
        try {
            return Mirrors.typeOf(type, machine)
                    .model()
                    .orElseThrow()
                    .constantPool()
                    .entryByIndex(index, kind);
        } catch (IllegalArgumentException e) {
            throw Fault.of(IllegalArgumentException.class, e.getMessage());
        }
    }
}
