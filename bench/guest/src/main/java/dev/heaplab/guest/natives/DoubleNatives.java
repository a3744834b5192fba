package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** The host's intrinsics. */
@Replaces("java.lang.Double")
@Forwards({"doubleToRawLongBits", "doubleToLongBits", "longBitsToDouble"})
public final class DoubleNatives {
    private DoubleNatives() {}
}
