package dev.heaplab.guest.jdk;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Finds a field of the calling class. */
@Replaces("jdk.internal.invoke.MhUtil")
@SuppressWarnings({"NullAway", "unused"})
final class MhUtilPatch {
    static VarHandle findVarHandle(MethodHandles.Lookup lookup, String name, Class<?> type) {
        return findVarHandle(lookup, Vm.caller(), name, type);
    }

    static native VarHandle findVarHandle(MethodHandles.Lookup lookup, Class<?> holder, String name, Class<?> type);
}
