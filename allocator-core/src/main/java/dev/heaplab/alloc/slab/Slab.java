package dev.heaplab.alloc.slab;

import static dev.heaplab.alloc.Invariants.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A run of pages cut into equal blocks, with a bit for each free one. Its {@link Slabs} alone changes it. */
public final class Slab {
    final Slabs owner;
    long start;
    long bytes;
    int sizeClass;
    int freeCount;
    int blockCount;

    @Nullable
    Slab next;

    @Nullable
    Slab previous;

    private int blockBytes;
    /** Turns an offset into a block's index with a multiplication. */
    private long reciprocal;

    private long[] freeBits = {};

    Slab(Slabs owner) {
        this.owner = owner;
    }

    public Slabs owner() {
        return owner;
    }

    public long start() {
        return start;
    }

    public long bytes() {
        return bytes;
    }

    public int sizeClass() {
        return sizeClass;
    }

    public boolean contains(long address) {
        return address >= start && address < start + bytes;
    }

    /** Whether a block starts at this address of the slab, and has been taken. */
    public boolean isTaken(long address) {
        int index = index(address);
        return index < blockCount && address == address(index) && (freeBits[index >>> 6] & (1L << index)) == 0;
    }

    public int takenCount() {
        return blockCount - freeCount;
    }

    void format(long newStart, long newBytes, int newClass, int newBlockBytes) {
        start = newStart;
        bytes = newBytes;
        sizeClass = newClass;
        blockBytes = newBlockBytes;
        reciprocal = (1L << 40) / newBlockBytes + 1;
        blockCount = (int) (newBytes / newBlockBytes);
        freeCount = blockCount;
        int words = (blockCount + 63) >>> 6;
        if (freeBits.length < words) {
            freeBits = new long[words];
        }
        Arrays.fill(freeBits, 0, words, -1);
        Arrays.fill(freeBits, words, freeBits.length, 0);
        freeBits[words - 1] = -1L >>> -blockCount;
    }

    /** The lowest free block, of which there must be one. */
    long take() {
        int word = 0;
        while (freeBits[word] == 0) {
            word++;
        }
        long bits = freeBits[word];
        freeBits[word] = bits & (bits - 1);
        freeCount--;
        return address((word << 6) + Long.numberOfTrailingZeros(bits));
    }

    /** Stores free blocks, the lowest first, from index {@code from} to at most {@code to}; returns where it ended. */
    int take(long[] blocks, int from, int to) {
        int end = Math.min(to, from + freeCount);
        long step = blockBytes;
        for (int at = from, word = 0; at < end; word++) {
            long bits = freeBits[word];
            long base = address(word << 6);
            for (int stop = Math.min(end, at + Long.bitCount(bits)); at < stop; at++) {
                blocks[at] = base + Long.numberOfTrailingZeros(bits) * step;
                bits &= bits - 1;
            }
            freeBits[word] = bits;
        }
        freeCount -= end - from;
        return end;
    }

    void give(long block) {
        setFree(block);
        freeCount++;
    }

    /** Frees blocks from index {@code from} for as long as they lie in this slab; returns where it ended. */
    int give(long[] blocks, int from, int to) {
        int at = from;
        do {
            setFree(blocks[at]);
        } while (++at < to && contains(blocks[at]));
        freeCount += at - from;
        return at;
    }

    void verify() {
        check(Arrays.stream(freeBits).map(Long::bitCount).sum() == freeCount, "a slab counts its free blocks", start);
    }

    private void setFree(long block) {
        int index = index(block);
        freeBits[index >>> 6] |= 1L << index;
    }

    private int index(long address) {
        return (int) (((address - start) * reciprocal) >>> 40);
    }

    private long address(int index) {
        return start + (long) index * blockBytes;
    }
}
