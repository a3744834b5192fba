package dev.heaplab.alloc;

/** Sizes one thread's allocation buffers. Each thread has an instance of its own. */
public interface TlabPolicy {
    /**
     * The size of the next buffer.
     *
     * @param shareBytes the capacity of the shared space, divided by the threads attached to it
     */
    long nextBufferBytes(long shareBytes);

    /** A request does not fit: true to retire the buffer and waste its rest, false to keep it and allocate past it. */
    boolean shouldRetire(long remainingBytes, long requestBytes);

    /** The buffer was taken away, for a collection or a reset, with this much unused. */
    default void interrupted(long remainingBytes) {}
}
