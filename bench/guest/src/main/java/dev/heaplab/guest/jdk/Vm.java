package dev.heaplab.guest.jdk;

import java.io.IOException;

/** What guest code can ask of the runtime. */
final class Vm {
    private Vm() {}

    static native String property(String key);

    static native String[] propertyNames();

    static native boolean isBigEndian();

    static native long maxDirectMemory();

    /** Stops the program; the result only lets the caller write {@code throw}. */
    static native Error unsupported(String what);

    static native void collect();

    static native void initialize(Class<?> type);

    /** The class whose code called the method that asks. */
    static native Class<?> caller();

    /** The stack below the {@link StackWalker} that asks. */
    static native Frame[] frames(boolean withReflection, boolean withClass, boolean withMethod);

    static native Object[] enumValues(Class<?> type);

    /** The class, if it is declared as {@code C implements Comparable<C>}; or null. */
    static native Class<?> ifSelfComparable(Class<?> type);

    /** The offset of an instance field, or -1. */
    static native long fieldOffset(Class<?> holder, String name, Class<?> type);

    /** The ordinal of a thread's state. */
    static native int threadState(Object thread);

    /** A throwable whose stack trace is a thread's. */
    static native Throwable stackOf(Object thread);

    /** Whether a second thread has ever been started. */
    static native boolean isThreaded();

    static native void awaitCleared();

    static native int addReferent(Object reference, Object referent, boolean soft, boolean queued);

    static native Object referent(int entry);

    static native void clearReferent(int entry);

    /** A reference that a collection has cleared and that has a queue; or null. */
    static native Object nextCleared();

    static native void write(int descriptor, byte[] bytes, int offset, int length) throws IOException;

    static native int read(byte[] bytes, int offset, int length);

    static native int available();

    static native String inCase(String text, boolean upper, String language);

    static native String numberPattern(String languageTag);

    static native String[] numberSymbols(String languageTag);
}
