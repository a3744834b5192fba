package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.HeapAccess;

/** Hashes strings of one byte a character. */
@Replaces("jdk.internal.util.ArraysSupport")
@Leaf
@Outlined
public final class ArraysSupportNatives {
    private ArraysSupportNatives() {}

    /** Four bytes a step, so that only one multiplication in four waits for the last. */
    public static int unsignedHashCode(int initial, int bytes, int from, int count, HeapAccess heap) {
        long start = Ranges.of(bytes, from, count, 0, heap);
        int hash = initial;
        int at = 0;
        for (; count - at >= 4; at += 4) {
            hash = 31 * 31 * 31 * 31 * hash
                    + (31 * 31 * 31 * (heap.getByte(start + at) & 0xff)
                            + 31 * 31 * (heap.getByte(start + at + 1) & 0xff)
                            + 31 * (heap.getByte(start + at + 2) & 0xff)
                            + (heap.getByte(start + at + 3) & 0xff));
        }
        for (; at < count; at++) {
            hash = 31 * hash + (heap.getByte(start + at) & 0xff);
        }
        return hash;
    }
}
