package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.HeapAccess;

/** Reads and writes a character at once, not byte by byte, and narrows strings. */
@Replaces("java.lang.StringUTF16")
@Leaf
public final class StringUTF16Natives {
    private StringUTF16Natives() {}

    public static char getChar(int bytes, int index, HeapAccess heap) {
        return (char) heap.getShort(heap.knownElement(heap.address(bytes), index, 1));
    }

    /** The source is a {@code char[]}, or a {@code byte[]} with two bytes a character. Returns how many fitted in a byte. */
    @Outlined
    public static int compress(int source, int from, int target, int to, int count, HeapAccess heap) {
        long chars = Ranges.of(source, from, count, 1, heap);
        long bytes = Ranges.of(target, to, count, 0, heap);
        for (int at = 0; at < count; at++) {
            int next = heap.getShort(chars + 2L * at);
            if (next >>> Byte.SIZE != 0) {
                return at;
            }
            heap.putByte(bytes + at, next);
        }
        return count;
    }

    public static void putChar(int bytes, int index, int value, HeapAccess heap) {
        heap.putShort(heap.knownElement(heap.address(bytes), index, 1), value);
    }
}
