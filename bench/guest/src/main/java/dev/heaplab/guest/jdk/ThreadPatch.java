package dev.heaplab.guest.jdk;

/** Opens what the launcher needs. */
@Replaces("java.lang.Thread")
@SuppressWarnings({"NullAway", "unused", "DoNotCallSuggester"})
final class ThreadPatch {
    native void dispatchUncaughtException(Throwable exception);

    void start0() {
        throw Vm.unsupported("java.lang.Thread.start: a program has one thread");
    }
}
