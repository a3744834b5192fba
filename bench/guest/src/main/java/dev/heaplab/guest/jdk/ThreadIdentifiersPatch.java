package dev.heaplab.guest.jdk;

/** Counts in the guest, not at an address of HotSpot's. */
@Replaces("java.lang.Thread$ThreadIdentifiers")
@SuppressWarnings({"NullAway", "unused"})
final class ThreadIdentifiersPatch {
    @Added
    static long last;

    static {
        // The main thread gets 3, as in HotSpot.
        last = 2;
    }

    static synchronized long next() {
        return ++last;
    }
}
