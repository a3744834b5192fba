package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** Keeps an object reachable, which an empty method would not do once it is inlined. */
@Replaces("java.lang.ref.Reference")
public final class ReferenceNatives {
    private ReferenceNatives() {}

    @Leaf
    public static void reachabilityFence(int ref) {}
}
