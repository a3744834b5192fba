package dev.heaplab.guest.jdk;

/** Asks the runtime for its state, and holds what HotSpot keeps beside a thread. */
@Replaces("java.lang.Thread")
@SuppressWarnings({"NullAway", "unused"})
final class ThreadPatch {
    private static final long MAIN_ID = 3;

    ClassLoader contextClassLoader;

    @Added
    boolean loaderWasSet;

    @Added
    Object[] scopedValueCache;

    static native ThreadPatch currentThread();

    static Object[] scopedValueCache() {
        return currentThread().scopedValueCache;
    }

    static void setScopedValueCache(Object[] cache) {
        currentThread().scopedValueCache = cache;
    }

    static StackTraceElement[][] dumpThreads(Thread[] threads) {
        StackTraceElement[][] traces = new StackTraceElement[threads.length][];
        for (int index = 0; index < threads.length; index++) {
            traces[index] = Vm.stackOf(threads[index]).getStackTrace();
        }
        return traces;
    }

    StackTraceElement[] asyncGetStackTrace() {
        return Vm.stackOf(this).getStackTrace();
    }

    @SuppressWarnings("EnumOrdinal")
    Thread.State threadState() {
        return Thread.State.values()[Vm.threadState(this)];
    }

    /** The main thread's is the system's, which is made when it is first asked for. */
    ClassLoader getContextClassLoader() {
        return threadId() == MAIN_ID && !loaderWasSet ? ClassLoader.getSystemClassLoader() : contextClassLoader;
    }

    void setContextClassLoader(ClassLoader loader) {
        contextClassLoader = loader;
        loaderWasSet = true;
    }

    native long threadId();
}
