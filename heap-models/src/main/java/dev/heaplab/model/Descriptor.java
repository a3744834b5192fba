package dev.heaplab.model;

/**
 * What a collector needs to know of a type, packed into the one {@code long} that is its type data, so that tracing an
 * object costs one load beyond its header.
 *
 * <pre>
 * bit 63 array | 59 has far slots | 57-56 log2 element width | 55-32 size, or array base | 31-0 near slots
 * </pre>
 *
 * Near slots are the references in the first 128 bytes. Far slots are all others, and the elements of an array.
 */
public final class Descriptor {
    public static final int MAX_INSTANCE_BYTES = (1 << 24) - 8;

    static final int NEAR_BYTES = 128;

    private static final long FAR_SLOTS = 1L << 59;

    private Descriptor() {}

    static long ofInstance(int sizeBytes, int[] refOffsets) {
        long descriptor = (long) sizeBytes << 32;
        for (int offset : refOffsets) {
            descriptor |= offset < NEAR_BYTES ? 1L << (offset >>> 2) : FAR_SLOTS;
        }
        return descriptor;
    }

    static long ofArray(int baseOffset, int elementBytes, boolean references) {
        long elementShift = Integer.numberOfTrailingZeros(elementBytes);
        return Long.MIN_VALUE | (references ? FAR_SLOTS : 0) | elementShift << 56 | (long) baseOffset << 32;
    }

    public static boolean isArray(long descriptor) {
        return descriptor < 0;
    }

    /** An instance's size, or the offset of an array's first element. */
    public static int fixedBytes(long descriptor) {
        return (int) (descriptor >>> 32) & 0xFF_FFFF;
    }

    public static int elementShift(long descriptor) {
        return (int) (descriptor >>> 56) & 3;
    }

    /** A bit for each near slot; see {@link #firstOffset}. */
    public static int nearSlots(long descriptor) {
        return (int) descriptor;
    }

    /** The offset of the lowest slot in a non-empty set of near slots. */
    public static int firstOffset(int nearSlots) {
        return Integer.numberOfTrailingZeros(nearSlots) << 2;
    }

    public static boolean hasFarSlots(long descriptor) {
        return (descriptor & FAR_SLOTS) != 0;
    }
}
