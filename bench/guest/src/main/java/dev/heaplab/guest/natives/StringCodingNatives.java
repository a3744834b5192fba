package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.HeapAccess;

/** Finds out whether bytes are ASCII. */
@Replaces("java.lang.StringCoding")
@Leaf
@Outlined
public final class StringCodingNatives {
    private StringCodingNatives() {}

    public static int countPositives(int bytes, int from, int count, HeapAccess heap) {
        return Ranges.positives(Ranges.of(bytes, from, count, 0, heap), count, heap);
    }
}
