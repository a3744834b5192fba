package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** The host's intrinsics. */
@Replaces("java.lang.Long")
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
public final class LongNatives {
    private LongNatives() {}
}
