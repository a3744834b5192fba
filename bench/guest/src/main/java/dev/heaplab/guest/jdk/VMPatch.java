package dev.heaplab.guest.jdk;

/** The library is booted from the start. */
@Replaces("jdk.internal.misc.VM")
@SuppressWarnings({"NullAway", "unused"})
final class VMPatch {
    static int initLevel;

    static {
        initLevel = 4;
    }

    static String getSavedProperty(String key) {
        return Vm.property(key);
    }

    static long maxDirectMemory() {
        return Vm.maxDirectMemory();
    }

    static void shutdown() {
        initLevel = 5;
    }

    static boolean isJavaLangInvokeInited() {
        return true;
    }

    static ClassLoader latestUserDefinedLoader0() {
        return ClassLoader.getSystemClassLoader();
    }
}
