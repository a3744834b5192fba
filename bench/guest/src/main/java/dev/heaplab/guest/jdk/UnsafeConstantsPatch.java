package dev.heaplab.guest.jdk;

/** What HotSpot fills in. */
@Replaces("jdk.internal.misc.UnsafeConstants")
@SuppressWarnings({"NullAway", "unused"})
final class UnsafeConstantsPatch {
    static int ADDRESS_SIZE0;
    static int PAGE_SIZE;
    static boolean BIG_ENDIAN;
    static boolean UNALIGNED_ACCESS;

    static {
        ADDRESS_SIZE0 = Long.BYTES;
        PAGE_SIZE = 4096;
        BIG_ENDIAN = Vm.isBigEndian();
        UNALIGNED_ACCESS = true;
    }
}
