package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;

/** The fences are the host's. */
@Replaces("java.lang.invoke.VarHandle")
@Forwards({"fullFence", "acquireFence", "releaseFence", "loadLoadFence", "storeStoreFence"})
public final class VarHandleNatives {
    private VarHandleNatives() {}
}
