package dev.heaplab.alloc;

/** A range that one thread allocates from by moving a cursor. It starts empty. */
public final class BumpBuffer {
    // Keeps the cursors of two threads off one cache line.
    @SuppressWarnings("unused")
    private long p0, p1, p2, p3, p4, p5, p6;

    private long cursor;
    private long limit;

    @SuppressWarnings("unused")
    private long q0, q1, q2, q3, q4, q5, q6;

    /** The next {@code bytes}, which must be positive, or 0 if they do not fit. */
    public long allocate(long bytes) {
        long address = cursor;
        if (bytes > limit - address) {
            return 0;
        }
        cursor = address + bytes;
        return address;
    }

    /** As {@link #allocate}, for a caller that has seen that the bytes fit. */
    public long take(long bytes) {
        long address = cursor;
        cursor = address + bytes;
        return address;
    }

    public long cursor() {
        return cursor;
    }

    public long remainingBytes() {
        return limit - cursor;
    }

    public void fill(long from, long to) {
        cursor = from;
        limit = to;
    }

    /** Empties the buffer, and returns the bytes that were left. */
    public long clear() {
        long left = remainingBytes();
        fill(0, 0);
        return left;
    }
}
