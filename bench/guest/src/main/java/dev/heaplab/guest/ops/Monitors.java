package dev.heaplab.guest.ops;

import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;

/** {@code monitorenter} and {@code monitorexit}. */
public final class Monitors {
    private Monitors() {}

    /** This is a safepoint. */
    public static void enter(int ref, GuestThread thread, Machine machine) {
        machine.heap().locks().lock(thread.mutator, Checks.nonNull(ref));
    }

    public static void exit(int ref, GuestThread thread, Machine machine) {
        try {
            machine.heap().locks().unlock(thread.mutator, Checks.nonNull(ref));
        } catch (IllegalMonitorStateException _) {
            throw Fault.of(IllegalMonitorStateException.class, null);
        }
    }
}
