package dev.heaplab.alloc;

/** For {@code verify} methods. */
public final class Invariants {
    private Invariants() {}

    /** Throws an {@link IllegalStateException} that names the invariant and the address, unless it holds. */
    public static void check(boolean holds, String invariant, long address) {
        if (!holds) {
            throw new IllegalStateException("broken at 0x%x: %s".formatted(address, invariant));
        }
    }
}
