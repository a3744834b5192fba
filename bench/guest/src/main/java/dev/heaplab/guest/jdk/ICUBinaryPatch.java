package dev.heaplab.guest.jdk;

import java.nio.ByteBuffer;

/** Reads the Unicode tables without a module or a class loader. */
@Replaces("jdk.internal.icu.impl.ICUBinary")
@SuppressWarnings({"NullAway", "unused"})
final class ICUBinaryPatch {
    static ByteBuffer getRequiredData(String path) {
        return ByteBuffer.wrap(Jdk.moduleFile("java.base", path.substring(1)));
    }
}
