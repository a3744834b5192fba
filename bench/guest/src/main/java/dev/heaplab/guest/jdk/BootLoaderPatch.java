package dev.heaplab.guest.jdk;

/** The host has loaded the JDK's native libraries, and knows its packages. */
@Replaces("jdk.internal.loader.BootLoader")
@SuppressWarnings({"NullAway", "unused"})
final class BootLoaderPatch {
    static void setBootLoaderUnnamedModule0(Module module) {}

    static void loadLibrary(String name) {}

    static Package definePackage(Class<?> member) {
        return ClassLoadersPatch.BOOT_LOADER.definePackage(member);
    }

    static Package getDefinedPackage(String name) {
        return ClassLoadersPatch.BOOT_LOADER.getDefinedPackage(name);
    }
}
