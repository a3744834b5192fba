package dev.heaplab.guest.jdk;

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

    native Object getReferenceVolatile(Object holder, long offset);

    native void putReferenceVolatile(Object holder, long offset, Object value);

    native Object compareAndExchangeReference(Object holder, long offset, Object expected, Object value);

    native byte getByteVolatile(Object holder, long offset);

    native void putByteVolatile(Object holder, long offset, byte value);

    native byte compareAndExchangeByte(Object holder, long offset, byte expected, byte value);

    native short getShortVolatile(Object holder, long offset);

    native void putShortVolatile(Object holder, long offset, short value);

    native short compareAndExchangeShort(Object holder, long offset, short expected, short value);

    native int getIntVolatile(Object holder, long offset);

    native void putIntVolatile(Object holder, long offset, int value);

    native int compareAndExchangeInt(Object holder, long offset, int expected, int value);

    native long getLongVolatile(Object holder, long offset);

    native void putLongVolatile(Object holder, long offset, long value);

    native long compareAndExchangeLong(Object holder, long offset, long expected, long value);
}
