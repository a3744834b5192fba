package dev.heaplab.guest.jdk;

import java.nio.ByteOrder;

/** Gives out variable handles only. */
@Replaces("java.lang.invoke.MethodHandles")
@SuppressWarnings({"NullAway", "unused"})
final class MethodHandlesPatch {
    @Added
    static LookupPatch everything;

    static {
        everything = new LookupPatch();
    }

    static LookupPatch lookup() {
        return everything;
    }

    static LookupPatch privateLookupIn(Class<?> type, LookupPatch caller) {
        return caller;
    }

    static VarHandlePatch arrayElementVarHandle(Class<?> arrayType) {
        return Handle.ofElements(arrayType);
    }

    static VarHandlePatch byteArrayViewVarHandle(Class<?> arrayType, ByteOrder order) {
        return Handle.ofView(arrayType.componentType(), order);
    }
}
