package dev.heaplab.guest.runtime;

/** Holds a static field, or an entry of a constant pool that stands for an object. Translated code reads its fields. */
public final class Cell {
    /** A reference, or the bits of a primitive of at most 32. */
    public int narrow;

    public long wide;

    private final Object subject;

    Cell(Object subject) {
        this.subject = subject;
    }

    /** The {@link GuestField}, the literal {@link String}, or the {@link GuestClass} whose {@code Class} this holds. */
    public Object subject() {
        return subject;
    }
}
