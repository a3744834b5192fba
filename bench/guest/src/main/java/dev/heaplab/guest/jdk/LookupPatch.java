package dev.heaplab.guest.jdk;

import java.lang.reflect.Modifier;

/** Finds fields for variable handles. It checks no access. */
@Replaces("java.lang.invoke.MethodHandles$Lookup")
@SuppressWarnings({"NullAway", "unused", "DoNotCallSuggester"})
final class LookupPatch {
    static int PUBLIC;

    static {
        // Takes the place of the initialiser that starts method handles.
        PUBLIC = Modifier.PUBLIC;
    }

    @Added
    LookupPatch() {}

    Class<?> lookupClass() {
        throw Vm.unsupported("java.lang.invoke.MethodHandles.Lookup.lookupClass");
    }

    Class<?> ensureInitialized(Class<?> type) {
        Vm.initialize(type);
        return type;
    }

    VarHandlePatch findVarHandle(Class<?> holder, String name, Class<?> type) throws NoSuchFieldException {
        long offset = Vm.fieldOffset(holder, name, type);
        if (offset < 0) {
            throw new NoSuchFieldException("no such field: " + holder.getName() + "." + name);
        }
        return Handle.ofField(holder, offset, type);
    }

    VarHandlePatch findStaticVarHandle(Class<?> holder, String name, Class<?> type) throws NoSuchFieldException {
        return StaticHandle.of(holder, name, type);
    }
}
