package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;

/** Stack traces. */
@Replaces("java.lang.Throwable")
public final class ThrowableNatives {
    private ThrowableNatives() {}

    public static int fillInStackTrace(int self, int unused, GuestThread thread, Machine machine) {
        return machine.throwables().fillInStackTrace(self, thread);
    }
}
