package dev.heaplab.memory;

/**
 * A side table with one bit for each granule of an address range. Ranges are half-open and granule-aligned. Plain
 * methods need the caller to own the 64-bit words that they touch; the atomic ones do not.
 *
 * @param bits holds the bits, at least {@link #tableBytes} of them
 * @param start the first address covered, a multiple of 64 granules
 * @param granuleShift log2 of the bytes that one bit stands for
 */
public record Bitmap(Memory bits, long start, int granuleShift) {
    /** The size of the table for a range of {@code coveredBytes}, with a spare word for the end address. */
    public static long tableBytes(long coveredBytes, int granuleShift) {
        return ((coveredBytes >>> granuleShift >>> 6) + 2) * Long.BYTES;
    }

    /** The bytes that one word of the table stands for. */
    public long wordSpanBytes() {
        return 64L << granuleShift;
    }

    /** The word that holds the bit of {@code address}; bit 0 is the lowest address. */
    public long word(long address) {
        return bits.getLong(wordOffset(address));
    }

    public void setWord(long address, long word) {
        bits.putLong(wordOffset(address), word);
    }

    /** The bit of {@code address} within its word. */
    public long mask(long address) {
        return 1L << (address >>> granuleShift);
    }

    public boolean get(long address) {
        return (word(address) & mask(address)) != 0;
    }

    /** The bit as 0 or 1, for arithmetic in place of a branch. */
    public int bit(long address) {
        return (int) (word(address) >>> (address >>> granuleShift)) & 1;
    }

    /** Sets a bit, and tells whether it was clear. */
    public boolean set(long address) {
        long before = word(address);
        setWord(address, before | mask(address));
        return (before & mask(address)) == 0;
    }

    /** Sets a bit, and tells whether this call was the one that did. */
    public boolean setAtomically(long address) {
        return !get(address) && (orAtomically(address, mask(address)) & mask(address)) == 0;
    }

    /** Sets the given bits in the word of {@code address}, and returns the word as it was. */
    public long orAtomically(long address, long mask) {
        return bits.getAndBitwiseOrLong(wordOffset(address), mask);
    }

    /** Clears the given bits in the word of {@code address}, and returns the word as it was. */
    public long andNotAtomically(long address, long mask) {
        return bits.getAndBitwiseAndLong(wordOffset(address), ~mask);
    }

    public void clear(long address) {
        setWord(address, word(address) & ~mask(address));
    }

    /** Sets a range that the caller owns, although other threads may be changing its neighbours. */
    public void setRange(long from, long to) {
        fillRange(from, to, true);
    }

    /** Clears a range that the caller owns, although other threads may be changing its neighbours. */
    public void clearRange(long from, long to) {
        fillRange(from, to, false);
    }

    /** The first address in the range whose bit is set, or {@code to}. */
    public long nextSet(long from, long to) {
        return next(from, to, 0);
    }

    /** The first address in the range whose bit is clear, or {@code to}. */
    public long nextClear(long from, long to) {
        return next(from, to, -1);
    }

    private long next(long from, long to, long invert) {
        for (long at = from; at < to; at = Alignment.down(at, wordSpanBytes()) + wordSpanBytes()) {
            long ahead = (word(at) ^ invert) >>> (at >>> granuleShift);
            if (ahead != 0) {
                return Math.min(to, at + ((long) Long.numberOfTrailingZeros(ahead) << granuleShift));
            }
        }
        return to;
    }

    private void fillRange(long from, long to, boolean value) {
        long wholeFrom = Alignment.up(from, wordSpanBytes());
        long wholeTo = Alignment.down(to, wordSpanBytes());
        long head = -mask(from);
        long tail = mask(to) - 1;
        if (wholeFrom > wholeTo) {
            fillPart(from, head & tail, value);
            return;
        }
        if (from < wholeFrom) {
            fillPart(from, head, value);
        }
        if (wholeFrom < wholeTo) {
            bits.fill(wordOffset(wholeFrom), wordOffset(wholeTo) - wordOffset(wholeFrom), (byte) (value ? -1 : 0));
        }
        fillPart(to, tail, value);
    }

    private void fillPart(long address, long mask, boolean value) {
        long present = word(address) & mask;
        if (value && present != mask) {
            orAtomically(address, mask);
        } else if (!value && present != 0) {
            andNotAtomically(address, mask);
        }
    }

    private long wordOffset(long address) {
        return (address - start) >>> granuleShift >>> 6 << 3;
    }
}
