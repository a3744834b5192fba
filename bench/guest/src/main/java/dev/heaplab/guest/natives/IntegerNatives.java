package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** The host's intrinsics. */
@Replaces("java.lang.Integer")
@Forwards({
    "bitCount",
    "numberOfLeadingZeros",
    "numberOfTrailingZeros",
    "reverse",
    "reverseBytes",
    "compress",
    "expand",
    "compareUnsigned"
})
public final class IntegerNatives {
    private IntegerNatives() {}
}
