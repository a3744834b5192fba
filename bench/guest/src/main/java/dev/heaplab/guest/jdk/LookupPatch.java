package dev.heaplab.guest.jdk;

import java.lang.reflect.Modifier;

/** Finds fields for variable handles. It checks no access. */
@Replaces("java.lang.invoke.MethodHandles$Lookup")
@SuppressWarnings({"NullAway", "unused", "DoNotCallSuggester"})
final class LookupPatch {
    static int PUBLIC;
    Class<?> lookupClass;

    static {
        // Takes the place of the initialiser that starts method handles.
        PUBLIC = Modifier.PUBLIC;
    }

    @Added
    LookupPatch(Class<?> lookupClass) {
        this.lookupClass = lookupClass;
    }

    Class<?> lookupClass() {
        return lookupClass;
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
