package dev.heaplab.memory;

/** Sees each access to a {@link Memory} just before it happens, on the accessing thread. It may throw or delay. */
@FunctionalInterface
public interface MemoryProbe {
    /** What an access does. The ordered kinds are acquire, release and volatile accesses. */
    enum Access {
        READ,
        WRITE,
        ORDERED_READ,
        ORDERED_WRITE,
        ATOMIC_UPDATE
    }

    void before(Access access, long address, long lengthBytes);
}
