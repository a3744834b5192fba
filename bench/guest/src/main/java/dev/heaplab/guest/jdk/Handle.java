package dev.heaplab.guest.jdk;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * The guest's {@link VarHandle}: for an instance field, for elements, or for a view of a {@code byte[]}. A write has
 * release order, and every other access is volatile. A primitive passes as its bits.
 */
sealed class Handle extends VarHandlePatch permits StaticHandle {
    private static final UnsafePatch UNSAFE = UnsafePatch.getUnsafe();

    private final Class<?> holderType;
    private final Class<?> valueType;
    final char valueSort;
    private final long base;

    /** The distance between indexes; 0 for a field. */
    private final int scale;

    private final boolean swapped;

    Handle(Class<?> holderType, Class<?> valueType, long base, int scale, boolean swapped) {
        this.holderType = holderType;
        this.valueType = valueType;
        this.valueSort = !valueType.isPrimitive()
                ? 'A'
                : valueType == long.class
                        ? 'J'
                        : valueType == boolean.class
                                ? 'Z'
                                : (char) (valueType.getName().charAt(0) - 'a' + 'A');
        this.base = base;
        this.scale = scale;
        this.swapped = swapped;
    }

    static Handle ofField(Class<?> holder, long offset, Class<?> type) {
        return new Handle(holder, type, offset, 0, false);
    }

    static Handle ofElements(Class<?> array) {
        return new Handle(
                array, array.componentType(), UNSAFE.arrayBaseOffset(array), UNSAFE.arrayIndexScale(array), false);
    }

    static Handle ofView(Class<?> type, ByteOrder order) {
        return new Handle(
                byte[].class, type, UNSAFE.arrayBaseOffset(byte[].class), 1, !order.equals(ByteOrder.nativeOrder()));
    }

    /** Whether values of this sort pass as they are. Otherwise the call site goes through {@link Boxing}. */
    final boolean takes(char sort) {
        return sort == valueSort || (sort == 'I' && valueSort == 'J');
    }

    Object getObject(Object holder, int index) {
        return UNSAFE.getReferenceVolatile(holder, locate(holder, index));
    }

    void setObject(Object holder, int index, Object value) {
        UNSAFE.putReferenceRelease(holder, locate(holder, index), storable(holder, value));
    }

    Object compareAndExchangeObject(Object holder, int index, Object expected, Object value) {
        return UNSAFE.compareAndExchangeReference(holder, locate(holder, index), expected, storable(holder, value));
    }

    @SuppressWarnings("ReferenceEquality")
    boolean compareAndSetObject(Object holder, int index, Object expected, Object value) {
        return compareAndExchangeObject(holder, index, expected, value) == expected;
    }

    Object getAndSetObject(Object holder, int index, Object value) {
        while (true) {
            Object seen = getObject(holder, index);
            if (compareAndSetObject(holder, index, seen, value)) {
                return seen;
            }
        }
    }

    long getBits(Object holder, int index) {
        long offset = locate(holder, index);
        return decoded(
                switch (width()) {
                    case 1 -> UNSAFE.getByteVolatile(holder, offset);
                    case 2 -> UNSAFE.getShortVolatile(holder, offset);
                    case 4 -> UNSAFE.getIntVolatile(holder, offset);
                    default -> UNSAFE.getLongVolatile(holder, offset);
                });
    }

    void setBits(Object holder, int index, long value) {
        long offset = locate(holder, index);
        switch (width()) {
            case 1 -> UNSAFE.putByteVolatile(holder, offset, (byte) value);
            case 2 -> UNSAFE.putShortVolatile(holder, offset, (short) ordered(value));
            case 4 -> UNSAFE.putIntRelease(holder, offset, (int) ordered(value));
            default -> UNSAFE.putLongRelease(holder, offset, ordered(value));
        }
    }

    long compareAndExchangeBits(Object holder, int index, long expected, long value) {
        long offset = locate(holder, index);
        return decoded(
                switch (width()) {
                    case 1 -> UNSAFE.compareAndExchangeByte(holder, offset, (byte) expected, (byte) value);
                    case 2 ->
                        UNSAFE.compareAndExchangeShort(
                                holder, offset, (short) ordered(expected), (short) ordered(value));
                    case 4 ->
                        UNSAFE.compareAndExchangeInt(holder, offset, (int) ordered(expected), (int) ordered(value));
                    default -> UNSAFE.compareAndExchangeLong(holder, offset, ordered(expected), ordered(value));
                });
    }

    boolean compareAndSetBits(Object holder, int index, long expected, long value) {
        return compareAndExchangeBits(holder, index, expected, value) == expected;
    }

    long getAndSetBits(Object holder, int index, long value) {
        return update(holder, index, value, '=');
    }

    long getAndAddBits(Object holder, int index, long value) {
        return update(holder, index, value, '+');
    }

    long getAndBitwiseOrBits(Object holder, int index, long value) {
        return update(holder, index, value, '|');
    }

    long getAndBitwiseAndBits(Object holder, int index, long value) {
        return update(holder, index, value, '&');
    }

    long getAndBitwiseXorBits(Object holder, int index, long value) {
        return update(holder, index, value, '^');
    }

    final long update(Object holder, int index, long operand, char operator) {
        while (true) {
            long seen = getBits(holder, index);
            long next = switch (operator) {
                case '+' -> sum(seen, operand);
                case '|' -> seen | operand;
                case '&' -> seen & operand;
                case '^' -> seen ^ operand;
                default -> operand;
            };
            if (compareAndSetBits(holder, index, seen, next)) {
                return seen;
            }
        }
    }

    private long sum(long left, long right) {
        return switch (valueSort) {
            case 'F' -> Float.floatToRawIntBits(Float.intBitsToFloat((int) left) + Float.intBitsToFloat((int) right));
            case 'D' -> Double.doubleToRawLongBits(Double.longBitsToDouble(left) + Double.longBitsToDouble(right));
            default -> left + right;
        };
    }

    private long locate(Object holder, int index) {
        var _ = holderType.cast(Objects.requireNonNull(holder));
        if (scale > 0) {
            int indexes = Array.getLength(holder) - (scale == 1 ? width() - 1 : 0);
            if (index < 0 || index >= indexes) {
                throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + indexes);
            }
        }
        return base + (long) index * scale;
    }

    final Object storable(Object holder, Object value) {
        var _ = valueType.cast(value);
        if (scale > 0 && value != null && !holder.getClass().componentType().isInstance(value)) {
            throw new ArrayStoreException();
        }
        return value;
    }

    final int width() {
        return switch (valueSort) {
            case 'Z', 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'I', 'F' -> 4;
            default -> 8;
        };
    }

    private long decoded(long stored) {
        return valueSort == 'C' ? (char) ordered(stored) : ordered(stored);
    }

    private long ordered(long bits) {
        return swapped ? Long.reverseBytes(bits) >> (Long.SIZE - Byte.SIZE * width()) : bits;
    }
}
