package dev.heaplab.guest.natives;

import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.HeapAccess;

/** Copies within the heap, as if through a temporary buffer. */
final class Copies {
    private Copies() {}

    /** Most copies are short, and take two moves that may overlap. */
    static void bytes(long from, long to, long count, HeapAccess heap) {
        if (count > 2 * Long.BYTES) {
            heap.model().memory().copy(from, to, count);
        } else if (count >= Long.BYTES) {
            long last = heap.getLong(from + count - Long.BYTES);
            heap.putLong(to, heap.getLong(from));
            heap.putLong(to + count - Long.BYTES, last);
        } else if (count >= Integer.BYTES) {
            int last = heap.getInt(from + count - Integer.BYTES);
            heap.putInt(to, heap.getInt(from));
            heap.putInt(to + count - Integer.BYTES, last);
        } else if (count >= Short.BYTES) {
            int last = heap.getShort(from + count - Short.BYTES);
            heap.putShort(to, heap.getShort(from));
            heap.putShort(to + count - Short.BYTES, last);
        } else if (count > 0) {
            heap.putByte(to, heap.getByte(from));
        }
    }

    /** Each reference passes the barrier. */
    static void references(long source, int from, long target, int to, int count, GuestThread thread, HeapAccess heap) {
        int step = to > from && source == target ? -1 : 1;
        for (int index = step < 0 ? count - 1 : 0, left = count; left != 0; left--, index += step) {
            int ref = heap.getRef(source, heap.knownElement(source, from + index, heap.refShift()), thread);
            heap.putRef(target, heap.knownElement(target, to + index, heap.refShift()), ref, thread);
        }
    }
}
