package dev.heaplab.layout;

/**
 * The first eight bytes of an object. In every layout bits 0 and 1 are the lock state (01 unlocked, 00 thin, 10
 * inflated) and bits 3 to 6 the age. Lock state 11 means that the object was copied, and the rest of the word is then its
 * new address. A biased word has an epoch and a mutator's id in place of the hash. Locking displaces nothing, so type,
 * age and hash can be read in any lock state.
 *
 * @param hashShift the lowest of the 31 bits of the identity hash
 * @param biasedLocking whether new objects can be biased towards a thread, which bit 2 then says
 */
public record MarkWord(int hashShift, boolean biasedLocking) {
    public static final long LOCK_MASK = 0b11;
    public static final long UNLOCKED = 0b01;
    public static final long THIN = 0b00;
    public static final long INFLATED = 0b10;
    public static final long BIASED_BIT = 0b100;
    public static final int MAX_AGE = 15;
    public static final int EPOCHS = 4;
    /** The lowest of the 22 bits that hold the type, in a layout that has no separate type pointer. */
    public static final int TYPE_SHIFT = 42;

    private static final long FORWARDED = 0b11;
    private static final int AGE_SHIFT = 3;
    private static final int HASH_BITS = 31;
    private static final int MIN_HASH_SHIFT = 7;
    private static final int EPOCH_SHIFT = 8;
    private static final int OWNER_SHIFT = 10;
    private static final long BIAS_MASK = (1L << TYPE_SHIFT) - (1L << EPOCH_SHIFT);

    public MarkWord {
        if (hashShift < MIN_HASH_SHIFT || hashShift > TYPE_SHIFT - HASH_BITS) {
            throw new IllegalArgumentException("the hash lies between age and type, from bit %d to %d on, not from %d"
                    .formatted(MIN_HASH_SHIFT, TYPE_SHIFT - HASH_BITS, hashShift));
        }
    }

    /** The word of a new object, without its type. */
    public long initial() {
        return biasedLocking ? UNLOCKED | BIASED_BIT : UNLOCKED;
    }

    /** The identity hash, or 0 if the object has none yet. */
    public int hash(long mark) {
        return isBiased(mark) ? 0 : (int) (mark >>> hashShift) & Integer.MAX_VALUE;
    }

    /** Adds a positive hash to a word that has neither hash nor bias. */
    public long withHash(long mark, int hash) {
        return mark | (long) hash << hashShift;
    }

    /** Whether the word is biased, perhaps towards no mutator yet. It then does not say if the lock is held. */
    public boolean isBiased(long mark) {
        return biasedLocking && (mark & (BIASED_BIT | LOCK_MASK)) == (BIASED_BIT | UNLOCKED);
    }

    public static long lockBits(long mark) {
        return mark & LOCK_MASK;
    }

    public static long withLockBits(long mark, long lockBits) {
        return (mark & ~LOCK_MASK) | lockBits;
    }

    /** The id of the mutator that a biased word names, or 0. */
    public static int biasOwner(long mark) {
        return (int) (mark >>> OWNER_SHIFT);
    }

    public static int biasEpoch(long mark) {
        return (int) (mark >>> EPOCH_SHIFT) & (EPOCHS - 1);
    }

    /** Gives a biased word another owner and epoch. */
    public static long withBias(long mark, int owner, int epoch) {
        return (mark & ~BIAS_MASK) | (long) owner << OWNER_SHIFT | (long) epoch << EPOCH_SHIFT;
    }

    /** Makes a biased word an unlocked one, for good. */
    public static long withoutBias(long mark) {
        return mark & ~(BIAS_MASK | BIASED_BIT);
    }

    public static int age(long mark) {
        return (int) (mark >>> AGE_SHIFT) & MAX_AGE;
    }

    /** The word some collections older. The age must stay within {@link #MAX_AGE}. */
    public static long older(long mark, int collections) {
        return mark + ((long) collections << AGE_SHIFT);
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
