package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** Nothing is archived. */
@Replaces("jdk.internal.misc.CDS")
@Leaf
public final class CDSNatives {
    private CDSNatives() {}

    public static int getCDSConfigStatus() {
        return 0;
    }

    public static void initializeFromArchive(int type) {}

    public static long getRandomSeedForDumping() {
        return 0;
    }
}
