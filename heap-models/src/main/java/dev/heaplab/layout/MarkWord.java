package dev.heaplab.layout;

/**
 * The first eight bytes of an object. In every layout bits 0 and 1 are the lock state and bits 3 to 6 the age. Lock
 * state 11 means that the object was copied, and the rest of the word is then its new address.
 *
 * @param hashShift the lowest of the 31 bits of the identity hash
 * @param biasedLocking whether new objects can be biased towards a thread, which bit 2 then says
 */
public record MarkWord(int hashShift, boolean biasedLocking) {
    public static final long LOCK_MASK = 0b11;
    public static final long UNLOCKED = 0b01;
    public static final long BIASED_BIT = 0b100;
    public static final int MAX_AGE = 15;
    /** The lowest of the 22 bits that hold the type, in a layout that has no separate type pointer. */
    public static final int TYPE_SHIFT = 42;

    private static final long FORWARDED = 0b11;
    private static final int AGE_SHIFT = 3;

    /** The word of a new object, without its type. */
    public long initial() {
        return biasedLocking ? UNLOCKED | BIASED_BIT : UNLOCKED;
    }

    public static int age(long mark) {
        return (int) (mark >>> AGE_SHIFT) & MAX_AGE;
    }

    /** The word one collection older. */
    public static long aged(long mark) {
        return age(mark) == MAX_AGE ? mark : mark + (1 << AGE_SHIFT);
    }

    public static boolean isForwarded(long mark) {
        return (mark & LOCK_MASK) == FORWARDED;
    }

    /** Flag and address are one word, so that they are published together. */
    public static long forwardingTo(long address) {
        return address | FORWARDED;
    }

    public static long forwardee(long mark) {
        return mark & ~LOCK_MASK;
    }
}
