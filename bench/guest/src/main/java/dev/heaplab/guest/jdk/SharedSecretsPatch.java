package dev.heaplab.guest.jdk;

/** Initialises a class without method handles. */
@Replaces("jdk.internal.access.SharedSecrets")
@SuppressWarnings({"NullAway", "unused"})
final class SharedSecretsPatch {
    static void ensureClassInitialized(Class<?> type) {
        Vm.initialize(type);
    }
}
