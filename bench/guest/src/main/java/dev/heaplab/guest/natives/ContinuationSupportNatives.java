package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** There are no virtual threads to pin. */
@Replaces("jdk.internal.vm.ContinuationSupport")
@Leaf
public final class ContinuationSupportNatives {
    private ContinuationSupportNatives() {}

    public static boolean isSupported0() {
        return false;
    }
}
