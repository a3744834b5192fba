package dev.heaplab.guest.natives;

import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.HeapAccess;
import dev.heaplab.model.Descriptor;

/** Loops over ranges of the heap, which stand in for HotSpot's intrinsics. They check their bounds once, not at each step. */
final class Ranges {
    private static final long LOW_BITS = 0x0101_0101_0101_0101L;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private Ranges() {}

    /** The address of {@code count} items of {@code 1 << shift} bytes from item {@code first} on, in any array of narrow elements. */
    static long of(int array, int first, int count, int shift, HeapAccess heap) {
        long holder = heap.address(array);
        long items = ((long) heap.length(holder) << Descriptor.elementShift(heap.descriptor(array))) >> shift;
        if (count > 0 && (first < 0 || count > items - first)) {
            throw Fault.outOfBounds(first < 0 ? first : (int) Math.max(first, items), (int) items);
        }
        return heap.knownElement(holder, first, shift);
    }

    /** The number of equal bytes that two ranges start with. */
    static int commonPrefix(long one, long other, int bytes, HeapAccess heap) {
        int at = 0;
        while (bytes - at >= Long.BYTES && heap.getLong(one + at) == heap.getLong(other + at)) {
            at += Long.BYTES;
        }
        while (at < bytes && heap.getByte(one + at) == heap.getByte(other + at)) {
            at++;
        }
        return at;
    }

    /** The number of bytes before the first that is negative. */
    static int positives(long start, int bytes, HeapAccess heap) {
        int at = 0;
        while (bytes - at >= Long.BYTES && (heap.getLong(start + at) & HIGH_BITS) == 0) {
            at += Long.BYTES;
        }
        while (at < bytes && heap.getByte(start + at) >= 0) {
            at++;
        }
        return at;
    }

    /** The number of bytes before the first with a value. */
    static int before(byte value, long start, int bytes, HeapAccess heap) {
        long pattern = LOW_BITS * Byte.toUnsignedLong(value);
        int at = 0;
        while (bytes - at >= Long.BYTES && !hasZeroByte(heap.getLong(start + at) ^ pattern)) {
            at += Long.BYTES;
        }
        while (at < bytes && heap.getByte(start + at) != value) {
            at++;
        }
        return at;
    }

    /** Copies as if through a temporary buffer. Most copies are short, and take two moves that may overlap. */
    static void copy(long from, long to, long bytes, HeapAccess heap) {
        if (bytes > 2 * Long.BYTES) {
            heap.model().memory().copy(from, to, bytes);
        } else if (bytes >= Long.BYTES) {
            long last = heap.getLong(from + bytes - Long.BYTES);
            heap.putLong(to, heap.getLong(from));
            heap.putLong(to + bytes - Long.BYTES, last);
        } else if (bytes >= Integer.BYTES) {
            int last = heap.getInt(from + bytes - Integer.BYTES);
            heap.putInt(to, heap.getInt(from));
            heap.putInt(to + bytes - Integer.BYTES, last);
        } else {
            copyFew(from, to, bytes, heap);
        }
    }

    /** As {@link #copy}, between the elements of arrays. Each reference passes the barrier. */
    static void copyReferences(
            long source, int from, long target, int to, int count, GuestThread thread, HeapAccess heap) {
        int step = to > from && source == target ? -1 : 1;
        for (int index = step < 0 ? count - 1 : 0, left = count; left != 0; left--, index += step) {
            int ref = heap.getRef(source, heap.knownElement(source, from + index, heap.refShift()), thread);
            heap.putRef(target, heap.knownElement(target, to + index, heap.refShift()), ref, thread);
        }
    }

    private static void copyFew(long from, long to, long bytes, HeapAccess heap) {
        if (bytes >= Short.BYTES) {
            int last = heap.getShort(from + bytes - Short.BYTES);
            heap.putShort(to, heap.getShort(from));
            heap.putShort(to + bytes - Short.BYTES, last);
        } else if (bytes > 0) {
            heap.putByte(to, heap.getByte(from));
        }
    }

    private static boolean hasZeroByte(long word) {
        return ((word - LOW_BITS) & ~word & HIGH_BITS) != 0;
    }
}
