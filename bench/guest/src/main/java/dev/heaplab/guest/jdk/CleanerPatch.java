package dev.heaplab.guest.jdk;

/** Names the class that frees direct buffers. */
@Replaces("jdk.internal.ref.Cleaner")
@SuppressWarnings({"NullAway", "unused"})
final class CleanerPatch {
    native void clean();
}
