package dev.heaplab.gc.trace;

import dev.heaplab.collector.HeapContext;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;

/**
 * Marks, beside the heap: a bit for every word of every marked object. So live bytes are a population count, and a hole
 * is a run of zeroes. Threads that mark at once must all say that the bitmap is shared.
 *
 * @param overhangs for each chunk, the end of the marked object that reaches into it from below, or 0; with it a worker
 *     can find the chunk's first object
 */
public record MarkBitmap(ObjectModel model, Bitmap bits, Memory overhangs) {
    static final int CHUNK_SHIFT = 16;
    static final long CHUNK_BYTES = 1L << CHUNK_SHIFT;

    static final int WORD_SHIFT = 3;
    /** The bytes that one word of the bitmap covers. */
    public static final long SPAN_BYTES = 64L << WORD_SHIFT;

    static MarkBitmap create(HeapContext heap) {
        long chunks = ((heap.pages().end() + HeapContext.SCRATCH_BYTES) >>> CHUNK_SHIFT) + 2;
        return new MarkBitmap(heap.model(), heap.sideBitmap(WORD_SHIFT), heap.sideTable(chunks * Long.BYTES));
    }

    public boolean isMarked(long address) {
        return bits.get(address);
    }

    /** Marks an object, and tells whether this call was the one that did. */
    public boolean mark(long address, long sizeBytes, boolean shared) {
        boolean first = markHead(address, sizeBytes, shared);
        if (first && leavesSpan(address, sizeBytes)) {
            markTail(address, address + sizeBytes, shared);
        }
        return first;
    }

    /** Unmarks the objects in an extent. */
    public void clear(Extent extent) {
        bits.clearRange(extent.start(), extent.end());
        long firstChunk = extent.start() >>> CHUNK_SHIFT;
        long chunks = (extent.end() >>> CHUNK_SHIFT) - firstChunk + 1;
        overhangs.fill(firstChunk * Long.BYTES, chunks * Long.BYTES, (byte) 0);
    }

    /** The first address from the start of a chunk on that is not inside a marked object. */
    long boundary(long chunkStart) {
        return Math.max(chunkStart, overhangs.getLong((chunkStart >>> CHUNK_SHIFT) * Long.BYTES));
    }

    static boolean leavesSpan(long address, long sizeBytes) {
        return (address & (SPAN_BYTES - 1)) + sizeBytes > SPAN_BYTES;
    }

    private static long headMask(long address, long sizeBytes) {
        return (sizeBytes < SPAN_BYTES ? (1L << (sizeBytes >>> WORD_SHIFT)) - 1 : -1) << (address >>> WORD_SHIFT);
    }

    /** Marks the part of an object in its first span. Whoever succeeds owes the rest, if it {@link #leavesSpan}. */
    boolean markHead(long address, long sizeBytes, boolean shared) {
        long mask = headMask(address, sizeBytes);
        return (or(address, mask, shared) & mask) == 0;
    }

    private long or(long address, long mask, boolean shared) {
        return shared ? bits.orAtomically(address, mask) : orPlainly(address, mask);
    }

    private long orPlainly(long address, long mask) {
        long before = bits.word(address);
        bits.setWord(address, before | mask);
        return before;
    }

    void markTail(long address, long end, boolean shared) {
        long span = Alignment.down(address, SPAN_BYTES) + SPAN_BYTES;
        for (; span + SPAN_BYTES <= end; span += SPAN_BYTES) {
            bits.setWord(span, -1);
        }
        if (span < end) {
            or(span, bits.mask(end) - 1, shared);
        }
        for (long chunk = (address >>> CHUNK_SHIFT) + 1; chunk << CHUNK_SHIFT < end; chunk++) {
            overhangs.putLong(chunk * Long.BYTES, end);
        }
    }
}
