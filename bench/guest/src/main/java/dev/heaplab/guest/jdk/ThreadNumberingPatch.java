package dev.heaplab.guest.jdk;

/** Numbers the threads that have no name, without reflection. */
@Replaces("java.lang.Thread$ThreadNumbering")
@SuppressWarnings({"NullAway", "unused"})
final class ThreadNumberingPatch {
    static int next;

    static {
        next = 0;
    }

    static synchronized int next() {
        return next++;
    }
}
