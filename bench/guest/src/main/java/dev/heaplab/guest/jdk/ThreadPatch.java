package dev.heaplab.guest.jdk;

/** Opens what the launcher needs. */
@Replaces("java.lang.Thread")
@SuppressWarnings({"NullAway", "unused", "DoNotCallSuggester"})
final class ThreadPatch {
    ClassLoader contextClassLoader;

    static native void sleepNanos0(long nanos);

    native void dispatchUncaughtException(Throwable exception);

    /** The program has no loader, and null would mean the JDK's. */
    ClassLoader getContextClassLoader() {
        if (contextClassLoader == null && Vm.isOfProgram(Vm.caller())) {
            throw Vm.unsupported("java.lang.Thread.getContextClassLoader");
        }
        return contextClassLoader;
    }

    void start0() {
        throw Vm.unsupported("java.lang.Thread.start: a program has one thread");
    }
}
