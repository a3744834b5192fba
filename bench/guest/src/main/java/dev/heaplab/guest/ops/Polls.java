package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Latch;

/** Lets other threads collect, at the head of each loop and at the end of each method that calls others. */
public final class Polls {
    private Polls() {}

    public static boolean mayGoOn(Latch threaded, GuestThread thread) {
        return !threaded.isSet() || !thread.mutator.isSafepointRequested();
    }

    /** This is a safepoint. */
    public static void stop(GuestThread thread) {
        thread.mutator.safepoint();
    }
}
