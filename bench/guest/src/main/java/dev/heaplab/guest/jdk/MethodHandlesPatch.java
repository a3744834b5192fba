package dev.heaplab.guest.jdk;

import java.nio.ByteOrder;

/** Gives out variable handles only. */
@Replaces("java.lang.invoke.MethodHandles")
@SuppressWarnings({"NullAway", "unused"})
final class MethodHandlesPatch {
    static Object IMPL_NAMES;

    static {
        // Takes the place of the initialiser that starts method handles.
        IMPL_NAMES = null;
    }

    static LookupPatch lookup() {
        return new LookupPatch(Vm.caller());
    }

    static LookupPatch privateLookupIn(Class<?> type, LookupPatch caller) {
        return new LookupPatch(type);
    }

    static VarHandlePatch arrayElementVarHandle(Class<?> arrayType) {
        return Handle.ofElements(arrayType);
    }

    static VarHandlePatch byteArrayViewVarHandle(Class<?> arrayType, ByteOrder order) {
        return Handle.ofView(arrayType.componentType(), order);
    }
}
