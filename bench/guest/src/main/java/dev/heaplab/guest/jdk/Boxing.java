package dev.heaplab.guest.jdk;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Serves a call of a {@link Handle} whose types are not those of the variable. */
@SuppressWarnings("unused")
final class Boxing {
    private Boxing() {}

    static @Nullable Object access(
            Handle handle, Object holder, int index, Object expected, Object value, String operation) {
        return handle.valueSort == 'A'
                ? ofReference(handle, holder, index, expected, value, operation)
                : ofPrimitive(handle, holder, index, expected, value, operation);
    }

    private static @Nullable Object ofReference(
            Handle handle, Object holder, int index, Object expected, Object value, String operation) {
        return switch (operation) {
            case "get" -> handle.getObject(holder, index);
            case "set" -> {
                handle.setObject(holder, index, value);
                yield null;
            }
            case "compareAndSet" -> handle.compareAndSetObject(holder, index, expected, value);
            case "compareAndExchange" -> handle.compareAndExchangeObject(holder, index, expected, value);
            case "getAndSet" -> handle.getAndSetObject(holder, index, value);
            default -> throw new UnsupportedOperationException();
        };
    }

    private static @Nullable Object ofPrimitive(
            Handle handle, Object holder, int index, Object expected, Object value, String operation) {
        char sort = handle.valueSort;
        long bits = operation.equals("get") ? 0 : bits(value, sort);
        return switch (operation) {
            case "get" -> box(handle.getBits(holder, index), sort);
            case "set" -> {
                handle.setBits(holder, index, bits);
                yield null;
            }
            case "compareAndSet" -> handle.compareAndSetBits(holder, index, bits(expected, sort), bits);
            case "compareAndExchange" ->
                box(handle.compareAndExchangeBits(holder, index, bits(expected, sort), bits), sort);
            case "getAndSet" -> box(handle.getAndSetBits(holder, index, bits), sort);
            case "getAndAdd" -> box(handle.getAndAddBits(holder, index, bits), sort);
            case "getAndBitwiseOr" -> box(handle.getAndBitwiseOrBits(holder, index, bits), sort);
            case "getAndBitwiseAnd" -> box(handle.getAndBitwiseAndBits(holder, index, bits), sort);
            default -> box(handle.getAndBitwiseXorBits(holder, index, bits), sort);
        };
    }

    private static long bits(Object box, char sort) {
        if (sort == 'Z') {
            return (Boolean) box ? 1 : 0;
        }
        Number number = box instanceof Character unit ? Integer.valueOf(unit) : (Number) Objects.requireNonNull(box);
        return switch (sort) {
            case 'F' -> Float.floatToRawIntBits(number.floatValue());
            case 'D' -> Double.doubleToRawLongBits(number.doubleValue());
            default -> number.longValue();
        };
    }

    private static Object box(long bits, char sort) {
        return switch (sort) {
            case 'Z' -> bits != 0;
            case 'B' -> (byte) bits;
            case 'S' -> (short) bits;
            case 'C' -> (char) bits;
            case 'I' -> (int) bits;
            case 'F' -> Float.intBitsToFloat((int) bits);
            case 'D' -> Double.longBitsToDouble(bits);
            default -> bits;
        };
    }
}
