package dev.heaplab.guest.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

/** A flag that is set once. Reached from a constant it costs nothing: the JIT folds it, and recompiles when it is set. */
public record Latch(MutableCallSite site) {
    private static final MethodHandle CLEAR = MethodHandles.zero(void.class);
    private static final MethodHandle SET = MethodHandles.dropReturn(MethodHandles.constant(boolean.class, true));

    public Latch() {
        this(new MutableCallSite(CLEAR));
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isSet() {
        return site.getTarget() == SET;
    }

    public void set() {
        site.setTarget(SET);
    }
}
