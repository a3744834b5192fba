package dev.heaplab.gc.trace;

import dev.heaplab.memory.Memory;
import dev.heaplab.model.ObjectModel;

/**
 * Where marked objects go when they slide together: a new address for each word of the mark bitmap, and a population
 * count within the word. It reads no object, so it holds before, during and after the move.
 *
 * @param destinations a compressed address for each span of the bitmap
 */
record SlideTable(MarkBitmap marks, Memory destinations) {
    private static final int SPAN_SHIFT = Long.numberOfTrailingZeros(MarkBitmap.SPAN_BYTES);

    static long tableBytes(long endAddress) {
        return offset(endAddress) + Integer.BYTES;
    }

    /** Plans the spans of an aligned range, whose first live byte goes to {@code top}. Returns the next top. */
    long plan(long from, long to, long top) {
        long next = top;
        for (long span = from; span < to; span += MarkBitmap.SPAN_BYTES) {
            destinations.putInt(offset(span), ObjectModel.compress(next));
            next += (long) Long.bitCount(marks.bits().word(span)) << MarkBitmap.WORD_SHIFT;
        }
        return next;
    }

    /** Zeroes the plan of a range, so that the heap can give its pages back. */
    void clear(long from, long to) {
        destinations.fill(offset(from), offset(to - 1) + Integer.BYTES - offset(from), (byte) 0);
    }

    /** The new address of the first live word at or after {@code address}, which lies in a planned span. */
    long destination(long address) {
        return ObjectModel.expand(destinations.getInt(offset(address)) + liveWordsBefore(address));
    }

    /** As {@link #destination}, for the end of a planned range, whose own span may not be planned. */
    long destinationOfEnd(long end) {
        long last = end - Long.BYTES;
        return destination(last) + (marks.isMarked(last) ? Long.BYTES : 0);
    }

    private int liveWordsBefore(long address) {
        return Long.bitCount(marks.bits().word(address) & (marks.bits().mask(address) - 1));
    }

    private static long offset(long address) {
        return (address >>> SPAN_SHIFT) * Integer.BYTES;
    }
}
