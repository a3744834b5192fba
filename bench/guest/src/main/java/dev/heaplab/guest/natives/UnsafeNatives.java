package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestClass;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.ops.Checks;
import dev.heaplab.guest.runtime.Allocation;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Initializer;
import dev.heaplab.guest.runtime.JavaThreads;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.guest.runtime.Mirrors;
import dev.heaplab.guest.runtime.Waits;
import dev.heaplab.heap.Heap;
import dev.heaplab.memory.Memory;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.util.concurrent.TimeUnit;

/** Access by offset: in the heap, or in direct memory where the holder is null. A volatile access is a plain one between fences. */
@Replaces("jdk.internal.misc.Unsafe")
public final class UnsafeNatives {
    private UnsafeNatives() {}

    @Leaf
    public static boolean getBoolean(int self, int holder, long offset, Machine machine) {
        return memory(holder, machine).getByte(address(holder, offset, machine)) != 0;
    }

    @Leaf
    public static void putBoolean(int self, int holder, long offset, boolean value, Machine machine) {
        memory(holder, machine).putByte(address(holder, offset, machine), (byte) (value ? 1 : 0));
    }

    @Leaf
    public static byte getByte(int self, int holder, long offset, Machine machine) {
        return memory(holder, machine).getByte(address(holder, offset, machine));
    }

    @Leaf
    public static void putByte(int self, int holder, long offset, byte value, Machine machine) {
        memory(holder, machine).putByte(address(holder, offset, machine), value);
    }

    @Leaf
    public static short getShort(int self, int holder, long offset, Machine machine) {
        return memory(holder, machine).getShort(address(holder, offset, machine));
    }

    @Leaf
    public static void putShort(int self, int holder, long offset, short value, Machine machine) {
        memory(holder, machine).putShort(address(holder, offset, machine), value);
    }

    @Leaf
    public static char getChar(int self, int holder, long offset, Machine machine) {
        return (char) getShort(self, holder, offset, machine);
    }

    @Leaf
    public static void putChar(int self, int holder, long offset, char value, Machine machine) {
        putShort(self, holder, offset, (short) value, machine);
    }

    @Leaf
    public static int getInt(int self, int holder, long offset, Machine machine) {
        return memory(holder, machine).getInt(address(holder, offset, machine));
    }

    @Leaf
    public static void putInt(int self, int holder, long offset, int value, Machine machine) {
        memory(holder, machine).putInt(address(holder, offset, machine), value);
    }

    @Leaf
    public static long getLong(int self, int holder, long offset, Machine machine) {
        return memory(holder, machine).getLong(address(holder, offset, machine));
    }

    @Leaf
    public static void putLong(int self, int holder, long offset, long value, Machine machine) {
        memory(holder, machine).putLong(address(holder, offset, machine), value);
    }

    @Leaf
    public static float getFloat(int self, int holder, long offset, Machine machine) {
        return Float.intBitsToFloat(getInt(self, holder, offset, machine));
    }

    @Leaf
    public static void putFloat(int self, int holder, long offset, float value, Machine machine) {
        putInt(self, holder, offset, Float.floatToRawIntBits(value), machine);
    }

    @Leaf
    public static double getDouble(int self, int holder, long offset, Machine machine) {
        return Double.longBitsToDouble(getLong(self, holder, offset, machine));
    }

    @Leaf
    public static void putDouble(int self, int holder, long offset, double value, Machine machine) {
        putLong(self, holder, offset, Double.doubleToRawLongBits(value), machine);
    }

    @Leaf
    public static int getIntUnaligned(int self, int holder, long offset, Machine machine) {
        return getInt(self, holder, offset, machine);
    }

    @Leaf
    public static boolean compareAndSetInt(
            int self, int holder, long offset, int expected, int value, Machine machine) {
        return memory(holder, machine).compareAndSetInt(address(holder, offset, machine), expected, value);
    }

    @Leaf
    public static int compareAndExchangeInt(
            int self, int holder, long offset, int expected, int value, Machine machine) {
        while (true) {
            int seen = memory(holder, machine).getIntVolatile(address(holder, offset, machine));
            if (seen != expected || compareAndSetInt(self, holder, offset, expected, value, machine)) {
                return seen;
            }
        }
    }

    @Leaf
    public static long getLongUnaligned(int self, int holder, long offset, Machine machine) {
        return getLong(self, holder, offset, machine);
    }

    @Leaf
    public static boolean compareAndSetLong(
            int self, int holder, long offset, long expected, long value, Machine machine) {
        return memory(holder, machine).compareAndSetLong(address(holder, offset, machine), expected, value);
    }

    @Leaf
    public static long compareAndExchangeLong(
            int self, int holder, long offset, long expected, long value, Machine machine) {
        while (true) {
            long seen = memory(holder, machine).getLongVolatile(address(holder, offset, machine));
            if (seen != expected || compareAndSetLong(self, holder, offset, expected, value, machine)) {
                return seen;
            }
        }
    }

    @Leaf
    public static int getReference(int self, int holder, long offset, GuestThread thread, Machine machine) {
        return machine.heap().getRefAt(thread.mutator, Checks.nonNull(holder), offset);
    }

    @Leaf
    public static void putReference(int self, int holder, long offset, int value, GuestThread thread, Machine machine) {
        machine.heap().setRefAt(thread.mutator, Checks.nonNull(holder), offset, value);
    }

    @Leaf
    public static boolean compareAndSetReference(
            int self, int holder, long offset, int expected, int value, GuestThread thread, Machine machine) {
        return machine.heap().compareAndSetRefAt(thread.mutator, Checks.nonNull(holder), offset, expected, value);
    }

    @Leaf
    public static int compareAndExchangeReference(
            int self, int holder, long offset, int expected, int value, GuestThread thread, Machine machine) {
        while (true) {
            int seen = getReference(self, holder, offset, thread, machine);
            VarHandle.acquireFence();
            if (seen != expected || compareAndSetReference(self, holder, offset, expected, value, thread, machine)) {
                return seen;
            }
        }
    }

    @Leaf
    public static void putIntRelease(int self, int holder, long offset, int value, Machine machine) {
        VarHandle.releaseFence();
        putInt(self, holder, offset, value, machine);
    }

    @Leaf
    public static void putLongRelease(int self, int holder, long offset, long value, Machine machine) {
        VarHandle.releaseFence();
        putLong(self, holder, offset, value, machine);
    }

    @Leaf
    public static void putReferenceRelease(
            int self, int holder, long offset, int value, GuestThread thread, Machine machine) {
        VarHandle.releaseFence();
        putReference(self, holder, offset, value, thread, machine);
    }

    @Leaf
    public static void fullFence(int self) {
        VarHandle.fullFence();
    }

    @Leaf
    public static void loadFence(int self) {
        VarHandle.acquireFence();
    }

    @Leaf
    public static void storeFence(int self) {
        VarHandle.releaseFence();
    }

    @Leaf
    public static void setMemory0(int self, int holder, long offset, long bytes, byte value, Machine machine) {
        memory(holder, machine).fill(address(holder, offset, machine), bytes, value);
    }

    @Leaf
    public static void copyMemory0(int self, int source, long from, int target, long to, long bytes, Machine machine) {
        if ((source == Heap.NULL) == (target == Heap.NULL)) {
            memory(source, machine).copy(address(source, from, machine), address(target, to, machine), bytes);
            return;
        }
        for (long done = 0; done < bytes; done += Integer.MAX_VALUE) {
            int count = (int) Math.min(Integer.MAX_VALUE, bytes - done);
            memory(target, machine)
                    .view(address(target, to + done, machine), count)
                    .put(memory(source, machine).view(address(source, from + done, machine), count));
        }
    }

    @Leaf
    public static void copySwapMemory0(
            int self, int source, long from, int target, long to, long bytes, long width, Machine machine) {
        copyMemory0(self, source, from, target, to, bytes, machine);
        for (long element = to; element < to + bytes; element += width) {
            for (long low = element, high = element + width - 1; low < high; low++, high--) {
                byte first = getByte(self, target, low, machine);
                putByte(self, target, low, getByte(self, target, high, machine), machine);
                putByte(self, target, high, first, machine);
            }
        }
    }

    public static void park(int self, boolean absolute, long time, GuestThread thread) {
        long nanos = absolute ? TimeUnit.MILLISECONDS.toNanos(Math.max(0, time) - System.currentTimeMillis()) : time;
        boolean untimed = !absolute && time == 0;
        thread.waits.park(JavaThreads.isInterrupted(thread) ? 0 : untimed ? Waits.FOREVER : nanos, !untimed);
    }

    @Leaf
    public static void unpark(int self, int target, Machine machine) {
        GuestThread parked = target == Heap.NULL ? null : JavaThreads.find(target, machine);
        if (parked != null) {
            parked.waits.unpark();
        }
    }

    public static long allocateMemory0(int self, long bytes, Machine machine) {
        return machine.directMemory().allocate(bytes);
    }

    public static void freeMemory0(int self, long address, Machine machine) {
        machine.directMemory().free(address);
    }

    public static int arrayBaseOffset0(int self, int arrayType, Machine machine) {
        return Mirrors.typeOf(arrayType, machine).arrayType().baseOffset();
    }

    public static int arrayIndexScale0(int self, int arrayType, Machine machine) {
        return Mirrors.typeOf(arrayType, machine).arrayType().elementBytes();
    }

    public static long objectFieldOffset1(int self, int type, int name, GuestThread thread, Machine machine) {
        return Mirrors.typeOf(type, machine)
                .field(machine.strings().read(name, thread))
                .offset();
    }

    public static void ensureClassInitialized0(int self, int type, GuestThread thread) {
        VmNatives.initialize(type, thread);
    }

    public static int allocateInstance(int self, int mirror, GuestThread thread, Machine machine) {
        GuestClass type = Mirrors.typeOf(mirror, machine);
        if (Modifier.isAbstract(type.flags())) {
            throw Fault.of(InstantiationException.class, type.isPrimitive() ? null : type.toString());
        }
        Initializer.initialize(type, thread);
        return Allocation.object(type.objectType(), thread);
    }

    public static void throwException(int self, int throwable, GuestThread thread) {
        throw thread.raise(throwable);
    }

    private static Memory memory(int holder, Machine machine) {
        return holder == Heap.NULL ? machine.directMemory().memory() : machine.memory();
    }

    private static long address(int holder, long offset, Machine machine) {
        return holder == Heap.NULL ? offset : machine.address(holder) + offset;
    }
}
