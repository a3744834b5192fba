package dev.heaplab.guest.runtime;

import dev.heaplab.guest.classes.GuestMethod;
import org.jspecify.annotations.Nullable;

/** An instruction that translated code stands for, and the call that it was inlined into. */
public record Site(GuestMethod method, int bci, @Nullable Site caller) {}
