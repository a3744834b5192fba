package dev.heaplab.guest.jdk;

/** Asks the runtime for its state, and holds what HotSpot keeps beside a thread. */
@Replaces("java.lang.Thread")
@SuppressWarnings({"NullAway", "unused", "DoNotCallSuggester"})
final class ThreadPatch {
    ClassLoader contextClassLoader;

    @Added
    Object[] scopedValueCache;

    static native ThreadPatch currentThread();

    static Object[] scopedValueCache() {
        return currentThread().scopedValueCache;
    }

    static void setScopedValueCache(Object[] cache) {
        currentThread().scopedValueCache = cache;
    }

    Thread.State threadState() {
        return Thread.State.values()[Vm.threadState(this)];
    }

    /** The program has no loader, and null would mean the JDK's. */
    ClassLoader getContextClassLoader() {
        if (contextClassLoader == null && Vm.isOfProgram(Vm.caller())) {
            throw Vm.unsupported("java.lang.Thread.getContextClassLoader");
        }
        return contextClassLoader;
    }
}
