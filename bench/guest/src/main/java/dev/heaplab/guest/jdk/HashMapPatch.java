package dev.heaplab.guest.jdk;

/** Orders the keys of a tree bin without parsing generic signatures in the guest. */
@Replaces("java.util.HashMap")
@SuppressWarnings({"NullAway", "unused"})
final class HashMapPatch {
    static Class<?> comparableClassFor(Object key) {
        return key instanceof Comparable ? Vm.ifSelfComparable(key.getClass()) : null;
    }
}
