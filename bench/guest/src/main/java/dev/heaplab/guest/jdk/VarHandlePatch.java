package dev.heaplab.guest.jdk;

import java.lang.invoke.VarHandle;

/** Lets {@link Handle} extend it, with no method handles behind it. */
@Replaces("java.lang.invoke.VarHandle")
@SuppressWarnings({"NullAway", "unused"})
class VarHandlePatch {
    @Added
    static boolean initialized;

    static {
        // Takes the place of the initialiser that starts method handles.
        initialized = true;
    }

    @Added
    VarHandlePatch() {}

    VarHandle withInvokeExactBehavior() {
        return (VarHandle) (Object) this;
    }

    VarHandle withInvokeBehavior() {
        return (VarHandle) (Object) this;
    }
}
