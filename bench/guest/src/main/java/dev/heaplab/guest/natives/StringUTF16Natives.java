package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.HeapAccess;

/** Reads and writes a character at once, not byte by byte. */
@Replaces("java.lang.StringUTF16")
@Leaf
public final class StringUTF16Natives {
    private StringUTF16Natives() {}

    public static char getChar(int bytes, int index, HeapAccess heap) {
        return (char) heap.getShort(heap.knownElement(heap.address(bytes), index, 1));
    }

    public static void putChar(int bytes, int index, int value, HeapAccess heap) {
        heap.putShort(heap.knownElement(heap.address(bytes), index, 1), value);
    }
}
