package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** The host's intrinsics. */
@Replaces("java.lang.Float")
@Forwards({"floatToRawIntBits", "floatToIntBits", "intBitsToFloat"})
public final class FloatNatives {
    private FloatNatives() {}
}
