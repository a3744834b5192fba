package dev.heaplab.guest.runtime;

import org.jspecify.annotations.Nullable;

/** Unwinds the host's stack for an exception that the guest can catch. */
public abstract sealed class GuestException extends RuntimeException permits Thrown, Fault {
    private static final long serialVersionUID = 1;

    GuestException(@Nullable String message) {
        super(message, null, false, false);
    }
}
