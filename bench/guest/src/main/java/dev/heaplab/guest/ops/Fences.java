package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.Latch;
import java.lang.invoke.VarHandle;

/** The ordering of volatile and final fields, which a guest with one thread has no need of. */
public final class Fences {
    private Fences() {}

    public static void acquire(Latch threaded) {
        if (threaded.isSet()) {
            VarHandle.acquireFence();
        }
    }

    public static void release(Latch threaded) {
        if (threaded.isSet()) {
            VarHandle.releaseFence();
        }
    }

    public static void full(Latch threaded) {
        if (threaded.isSet()) {
            VarHandle.fullFence();
        }
    }

    /** Ends a constructor that has written final fields. */
    public static void freeze(int object, Latch threaded) {
        if (threaded.isSet()) {
            VarHandle.storeStoreFence();
        }
    }
}
