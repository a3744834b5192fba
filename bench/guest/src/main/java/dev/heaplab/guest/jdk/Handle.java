package dev.heaplab.guest.jdk;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * The guest's {@link VarHandle}: for an instance field, for elements, or for a view of a {@code byte[]}. Every access is
 * volatile. A primitive passes as its bits, and {@code sort} is the descriptor of the type that the call site gave it.
 */
final class Handle extends VarHandlePatch {
    private static final UnsafePatch UNSAFE = UnsafePatch.getUnsafe();
    private static final String INTEGERS = "BSIJ";

    private final Class<?> holderType;
    private final Class<?> valueType;
    private final char valueSort;
    private final long base;

    /** The distance between indexes; 0 for a field. */
    private final int scale;

    private final boolean swapped;

    private Handle(Class<?> holderType, Class<?> valueType, long base, int scale, boolean swapped) {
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

    Object getObject(Object holder, int index, char sort) {
        return UNSAFE.getReferenceVolatile(holder, locate(holder, index, sort));
    }

    void setObject(Object holder, int index, Object value, char sort) {
        UNSAFE.putReferenceVolatile(holder, locate(holder, index, sort), storable(holder, value));
    }

    Object compareAndExchangeObject(Object holder, int index, Object expected, Object value, char sort) {
        return UNSAFE.compareAndExchangeReference(
                holder, locate(holder, index, sort), expected, storable(holder, value));
    }

    @SuppressWarnings("ReferenceEquality")
    boolean compareAndSetObject(Object holder, int index, Object expected, Object value, char sort) {
        return compareAndExchangeObject(holder, index, expected, value, sort) == expected;
    }

    Object getAndSetObject(Object holder, int index, Object value, char sort) {
        while (true) {
            Object seen = getObject(holder, index, sort);
            if (compareAndSetObject(holder, index, seen, value, sort)) {
                return seen;
            }
        }
    }

    long getBits(Object holder, int index, char sort) {
        long offset = locate(holder, index, sort);
        return decoded(
                switch (width()) {
                    case 1 -> UNSAFE.getByteVolatile(holder, offset);
                    case 2 -> UNSAFE.getShortVolatile(holder, offset);
                    case 4 -> UNSAFE.getIntVolatile(holder, offset);
                    default -> UNSAFE.getLongVolatile(holder, offset);
                });
    }

    void setBits(Object holder, int index, long value, char sort) {
        long offset = locate(holder, index, sort);
        switch (width()) {
            case 1 -> UNSAFE.putByteVolatile(holder, offset, (byte) value);
            case 2 -> UNSAFE.putShortVolatile(holder, offset, (short) ordered(value));
            case 4 -> UNSAFE.putIntVolatile(holder, offset, (int) ordered(value));
            default -> UNSAFE.putLongVolatile(holder, offset, ordered(value));
        }
    }

    long compareAndExchangeBits(Object holder, int index, long expected, long value, char sort) {
        long offset = locate(holder, index, sort);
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

    boolean compareAndSetBits(Object holder, int index, long expected, long value, char sort) {
        return compareAndExchangeBits(holder, index, expected, value, sort) == expected;
    }

    long getAndSetBits(Object holder, int index, long value, char sort) {
        return update(holder, index, value, sort, '=');
    }

    long getAndAddBits(Object holder, int index, long value, char sort) {
        return update(holder, index, value, sort, '+');
    }

    long getAndBitwiseOrBits(Object holder, int index, long value, char sort) {
        return update(holder, index, value, sort, '|');
    }

    long getAndBitwiseAndBits(Object holder, int index, long value, char sort) {
        return update(holder, index, value, sort, '&');
    }

    long getAndBitwiseXorBits(Object holder, int index, long value, char sort) {
        return update(holder, index, value, sort, '^');
    }

    private long update(Object holder, int index, long operand, char sort, char operator) {
        while (true) {
            long seen = getBits(holder, index, sort);
            long next = switch (operator) {
                case '+' -> sum(seen, operand);
                case '|' -> seen | operand;
                case '&' -> seen & operand;
                case '^' -> seen ^ operand;
                default -> operand;
            };
            if (compareAndSetBits(holder, index, seen, next, sort)) {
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

    private long locate(Object holder, int index, char sort) {
        if (sort != valueSort && (INTEGERS.indexOf(sort) < 0 || INTEGERS.indexOf(valueSort) < 0)) {
            throw Vm.unsupported("a VarHandle access that converts a " + valueType.getName());
        }
        var _ = holderType.cast(Objects.requireNonNull(holder));
        if (scale > 0) {
            int indexes = Array.getLength(holder) - (scale == 1 ? width() - 1 : 0);
            if (index < 0 || index >= indexes) {
                throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + indexes);
            }
        }
        return base + (long) index * scale;
    }

    private Object storable(Object holder, Object value) {
        var _ = valueType.cast(value);
        if (scale > 0 && value != null && !holder.getClass().componentType().isInstance(value)) {
            throw new ArrayStoreException();
        }
        return value;
    }

    private int width() {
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
