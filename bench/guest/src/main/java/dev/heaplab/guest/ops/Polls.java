package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;

/** Lets other threads collect, at the head of each loop and at the end of each method that calls others. */
public final class Polls {
    private Polls() {}

    public static boolean mayGoOn(GuestThread thread, Machine machine) {
        return !machine.threaded().isSet() || !thread.mutator.isSafepointRequested();
    }

    /** This is a safepoint. */
    public static void stop(GuestThread thread, Machine machine) {
        thread.mutator.safepoint();
    }
}
