package dev.heaplab.guest.jdk;

/** Exits without a logger. */
@Replaces("java.lang.Shutdown")
@SuppressWarnings({"NullAway", "unused"})
final class ShutdownPatch {
    static void logRuntimeExit(int status) {}

    static void beforeHalt() {}
}
