package dev.heaplab.guest.jdk;

import java.util.List;

/** Reads and writes an element of an array of any type, widening as HotSpot does. */
@Replaces("java.lang.reflect.Array")
@SuppressWarnings({"NullAway", "unused"})
final class ArrayPatch {
    static native int getLength(Object array);

    static Object get(Object array, int index) {
        checkIndex(array, index);
        return switch (sort(array)) {
            case 'Z' -> (Object) ((boolean[]) array)[index];
            case 'C' -> (Object) ((char[]) array)[index];
            case 'B' -> (Object) ((byte[]) array)[index];
            case 'S' -> (Object) ((short[]) array)[index];
            case 'I' -> (Object) ((int[]) array)[index];
            case 'J' -> (Object) ((long[]) array)[index];
            case 'F' -> (Object) ((float[]) array)[index];
            case 'D' -> (Object) ((double[]) array)[index];
            default -> ((Object[]) array)[index];
        };
    }

    static void set(Object array, int index, Object value) {
        checkIndex(array, index);
        switch (sort(array)) {
            case 'Z' -> ((boolean[]) array)[index] = number(value, "Z").intValue() != 0;
            case 'C' -> ((char[]) array)[index] = (char) number(value, "C").intValue();
            case 'B' -> ((byte[]) array)[index] = number(value, "B").byteValue();
            case 'S' -> ((short[]) array)[index] = number(value, "BS").shortValue();
            case 'I' -> ((int[]) array)[index] = number(value, "CBSI").intValue();
            case 'J' -> ((long[]) array)[index] = number(value, "CBSIJ").longValue();
            case 'F' -> ((float[]) array)[index] = number(value, "CBSIJF").floatValue();
            case 'D' -> ((double[]) array)[index] = number(value, "CBSIJFD").doubleValue();
            default -> {
                if (value != null && !array.getClass().componentType().isInstance(value)) {
                    throw new IllegalArgumentException("array element type mismatch");
                }
                ((Object[]) array)[index] = value;
            }
        }
    }

    static boolean getBoolean(Object array, int index) {
        return number(get(primitives(array), index), "Z").intValue() != 0;
    }

    static void setBoolean(Object array, int index, boolean value) {
        set(primitives(array), index, value);
    }

    static char getChar(Object array, int index) {
        return (char) number(get(primitives(array), index), "C").intValue();
    }

    static void setChar(Object array, int index, char value) {
        set(primitives(array), index, value);
    }

    static byte getByte(Object array, int index) {
        return number(get(primitives(array), index), "B").byteValue();
    }

    static void setByte(Object array, int index, byte value) {
        set(primitives(array), index, value);
    }

    static short getShort(Object array, int index) {
        return number(get(primitives(array), index), "BS").shortValue();
    }

    static void setShort(Object array, int index, short value) {
        set(primitives(array), index, value);
    }

    static int getInt(Object array, int index) {
        return number(get(primitives(array), index), "CBSI").intValue();
    }

    static void setInt(Object array, int index, int value) {
        set(primitives(array), index, value);
    }

    static long getLong(Object array, int index) {
        return number(get(primitives(array), index), "CBSIJ").longValue();
    }

    static void setLong(Object array, int index, long value) {
        set(primitives(array), index, value);
    }

    static float getFloat(Object array, int index) {
        return number(get(primitives(array), index), "CBSIJF").floatValue();
    }

    static void setFloat(Object array, int index, float value) {
        set(primitives(array), index, value);
    }

    static double getDouble(Object array, int index) {
        return number(get(primitives(array), index), "CBSIJFD").doubleValue();
    }

    static void setDouble(Object array, int index, double value) {
        set(primitives(array), index, value);
    }

    private static char sort(Object array) {
        return array.getClass().getName().charAt(1);
    }

    private static void checkIndex(Object array, int index) {
        if (getLength(array) <= index || index < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
    }

    private static Object primitives(Object array) {
        if (array instanceof Object[]) {
            throw new IllegalArgumentException("Argument is not an array of primitive type");
        }
        return array;
    }

    /** A boxed value, which must be of one of the {@code accepted} sorts. */
    private static Number number(Object value, String accepted) {
        if (value == null) {
            throw new IllegalArgumentException();
        }
        int box = List.of(
                        Boolean.class,
                        Character.class,
                        Byte.class,
                        Short.class,
                        Integer.class,
                        Long.class,
                        Float.class,
                        Double.class)
                .indexOf(value.getClass());
        if (box < 0 || accepted.indexOf("ZCBSIJFD".charAt(box)) < 0) {
            throw new IllegalArgumentException("argument type mismatch");
        }
        return value instanceof Number number
                ? number
                : Integer.valueOf(value instanceof Character letter ? letter : (Boolean) value ? 1 : 0);
    }
}
