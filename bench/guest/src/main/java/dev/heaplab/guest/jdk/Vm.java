package dev.heaplab.guest.jdk;

/** What guest code can ask of the runtime. */
final class Vm {
    private Vm() {}

    static native String property(String key);

    static native String[] propertyNames();

    static native String environment(String name);

    static native boolean isBigEndian();

    static native long maxDirectMemory();

    /** Stops the program; the result only lets the caller write {@code throw}. */
    static native Error unsupported(String what);

    static native void collect();

    static native void initialize(Class<?> type);

    static native boolean isOfProgram(Class<?> type);

    /** The class whose code called the method that asks. */
    static native Class<?> caller();

    /** The class of this name: one of the JDK's, or with {@code orOfProgram} any. */
    static native Class<?> findClass(String name, boolean orOfProgram) throws ClassNotFoundException;

    static native Object[] enumValues(Class<?> type);

    /** The class, if it is declared as {@code C implements Comparable<C>}; or null. */
    static native Class<?> ifSelfComparable(Class<?> type);

    /** The offset of an instance field, or -1. */
    static native long fieldOffset(Class<?> holder, String name, Class<?> type);

    /** The modifiers of a declared field, or -1 if there is none of this name. */
    static native int fieldModifiers(Class<?> holder, String name);

    static native Class<?> fieldType(Class<?> holder, String name);

    /** The ordinal of a thread's state. */
    static native int threadState(Object thread);

    /** Whether a second thread has ever been started. */
    static native boolean isThreaded();

    static native void awaitCleared();

    static native int addReferent(Object reference, Object referent, boolean soft, boolean queued);

    static native Object referent(int entry);

    static native void clearReferent(int entry);

    /** A reference that a collection has cleared and that has a queue; or null. */
    static native Object nextCleared();

    /** Returns whether it worked. */
    static native boolean write(int descriptor, byte[] bytes, int offset, int length);

    static native int read(byte[] bytes, int offset, int length);

    static native int available();

    /** A file of {@code java.base}, by its absolute path there. */
    static native byte[] baseResource(String path);

    /** A file on the class path, or null. */
    static native byte[] resource(String name);

    static native String inCase(String text, boolean upper, String language);

    static native String[] numberPatterns(String languageTag);

    static native String[] numberSymbols(String languageTag);
}
