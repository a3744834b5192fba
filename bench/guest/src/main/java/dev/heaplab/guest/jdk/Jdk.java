package dev.heaplab.guest.jdk;

/** What guest code can ask about modules and loaders. */
final class Jdk {
    // The built-in loaders. Each sees the classes of those before it.
    static final int BOOT = 0;
    static final int PLATFORM = 1;
    static final int APPLICATION = 2;

    private Jdk() {}

    static native Class<?> findClass(String name, int loader) throws ClassNotFoundException;

    /** One of a package's loaded classes, or null. */
    static native Class<?> anyLoadedIn(String packageName);

    static native Class<?> defineProxy(byte[] classFile);

    static native boolean isOfBoot(Class<?> type);

    /** The name of a class's module, or null if it is the program's. */
    static native String moduleOf(Class<?> type);

    /** The module whose package holds a file, or null. */
    static native String moduleOfFile(String path);

    static native int loaderOf(String module);

    static native boolean reads(String reader, String read);

    /** Whether a module declares a package exported, or open, to another; to all, if that is null. */
    static native boolean grants(String module, String packageName, String to, boolean open);

    /** A module and a class name for each provider. */
    static native String[] providers(String service, int loader);

    /** A file of a module, or null. */
    static native byte[] moduleFile(String module, String path);

    /** A file on the class path; null if there is none, or if it is too large to hold. */
    static native byte[] smallResource(String path);
}
