package dev.heaplab.guest.jdk;

import java.util.concurrent.ForkJoinPool;

/** Names the accesses that {@link Handle} makes. */
@Replaces("jdk.internal.misc.Unsafe")
@SuppressWarnings({"NullAway", "unused"})
final class UnsafePatch {
    static native UnsafePatch getUnsafe();

    native long arrayBaseOffset(Class<?> arrayType);

    native int arrayIndexScale(Class<?> arrayType);

    native long objectFieldOffset(Class<?> holder, String name);

    long objectFieldOffset0(FieldPatch field) {
        return objectFieldOffset(field.clazz, field.name);
    }

    /** Statics lie outside the heap. Two of the JDK's are reached only in this way, so each can have its own home. */
    Object staticFieldBase0(FieldPatch field) {
        if (field.clazz != ForkJoinPool.class && !field.name.equals("memoryAccessWarned")) {
            throw Vm.unsupported("reaching a static field through Unsafe");
        }
        return new int[1];
    }

    long staticFieldOffset0(FieldPatch field) {
        return arrayBaseOffset(staticFieldBase0(field).getClass());
    }

    native Object getReferenceVolatile(Object holder, long offset);

    native void putReferenceRelease(Object holder, long offset, Object value);

    native Object compareAndExchangeReference(Object holder, long offset, Object expected, Object value);

    native byte getByteVolatile(Object holder, long offset);

    native void putByteVolatile(Object holder, long offset, byte value);

    native byte compareAndExchangeByte(Object holder, long offset, byte expected, byte value);

    native short getShortVolatile(Object holder, long offset);

    native void putShortVolatile(Object holder, long offset, short value);

    native short compareAndExchangeShort(Object holder, long offset, short expected, short value);

    native int getIntVolatile(Object holder, long offset);

    native void putIntRelease(Object holder, long offset, int value);

    native int compareAndExchangeInt(Object holder, long offset, int expected, int value);

    native long getLongVolatile(Object holder, long offset);

    native void putLongRelease(Object holder, long offset, long value);

    native long compareAndExchangeLong(Object holder, long offset, long expected, long value);
}
