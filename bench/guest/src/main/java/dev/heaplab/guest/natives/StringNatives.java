package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;

/** Interning. */
@Replaces("java.lang.String")
public final class StringNatives {
    private StringNatives() {}

    public static int intern(int self, GuestThread thread, Machine machine) {
        return machine.strings().intern(self, thread);
    }
}
