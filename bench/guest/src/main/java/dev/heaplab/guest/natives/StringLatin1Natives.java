package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.HeapAccess;

/** Compares, searches and widens strings of one byte a character. */
@Replaces("java.lang.StringLatin1")
@Leaf
@Outlined
public final class StringLatin1Natives {
    private StringLatin1Natives() {}

    public static boolean equals(int one, int other, HeapAccess heap) {
        long first = heap.address(one);
        long second = heap.address(other);
        int length = heap.length(first);
        return length == heap.length(second)
                && Ranges.commonPrefix(heap.knownElement(first, 0, 0), heap.knownElement(second, 0, 0), length, heap)
                        == length;
    }

    public static int indexOfChar(int bytes, int wanted, int from, int end, HeapAccess heap) {
        int at = from + Ranges.before((byte) wanted, Ranges.of(bytes, from, end - from, 0, heap), end - from, heap);
        return at < end ? at : -1;
    }

    /** The target is a {@code char[]}, or a {@code byte[]} with two bytes a character. */
    public static void inflate(int source, int from, int target, int to, int count, HeapAccess heap) {
        long bytes = Ranges.of(source, from, count, 0, heap);
        long chars = Ranges.of(target, to, count, 1, heap);
        for (int at = 0; at < count; at++) {
            heap.putShort(chars + 2L * at, heap.getByte(bytes + at) & 0xff);
        }
    }
}
