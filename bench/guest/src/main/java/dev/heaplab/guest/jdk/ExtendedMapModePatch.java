package dev.heaplab.guest.jdk;

/** Makes its two modes without a method handle. */
@Replaces("jdk.internal.misc.ExtendedMapMode")
@SuppressWarnings({"NullAway", "unused"})
final class ExtendedMapModePatch {
    static ModePatch READ_ONLY_SYNC;
    static ModePatch READ_WRITE_SYNC;

    static {
        READ_ONLY_SYNC = new ModePatch("READ_ONLY_SYNC");
        READ_WRITE_SYNC = new ModePatch("READ_WRITE_SYNC");
    }

    @Replaces("java.nio.channels.FileChannel$MapMode")
    static final class ModePatch {
        ModePatch(String name) {}
    }
}
