package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.Machine;
import java.lang.invoke.VarHandle;

/** The ordering of volatile and final fields, which a guest with one thread has no need of. */
public final class Fences {
    private Fences() {}

    public static void acquire(Machine machine) {
        if (machine.threaded().isSet()) {
            VarHandle.acquireFence();
        }
    }

    public static void release(Machine machine) {
        if (machine.threaded().isSet()) {
            VarHandle.releaseFence();
        }
    }

    public static void full(Machine machine) {
        if (machine.threaded().isSet()) {
            VarHandle.fullFence();
        }
    }

    /** Ends a constructor that has written final fields. */
    public static void freeze(Machine machine) {
        if (machine.threaded().isSet()) {
            VarHandle.storeStoreFence();
        }
    }
}
