package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Stop;

/** Ends the guest. */
@Replaces("java.lang.Shutdown")
@SuppressWarnings("DoNotCallSuggester")
public final class ShutdownNatives {
    private ShutdownNatives() {}

    public static void halt0(int status) {
        throw Stop.exit(status);
    }
}
