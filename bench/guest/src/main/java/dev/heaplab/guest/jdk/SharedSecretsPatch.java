package dev.heaplab.guest.jdk;

/** Gives the JDK's classes their ways into one another, without method handles or a boot. */
@Replaces("jdk.internal.access.SharedSecrets")
@SuppressWarnings({"NullAway", "unused"})
final class SharedSecretsPatch {
    static void ensureClassInitialized(Class<?> type) {
        Vm.initialize(type);
    }

    /** HotSpot has set this as it boots. */
    static AccessPatch getJavaLangReflectAccess() {
        return new ReflectAccessPatch();
    }

    @Replaces("jdk.internal.access.JavaLangReflectAccess")
    interface AccessPatch {}

    @Replaces("java.lang.reflect.ReflectAccess")
    static final class ReflectAccessPatch implements AccessPatch {}
}
