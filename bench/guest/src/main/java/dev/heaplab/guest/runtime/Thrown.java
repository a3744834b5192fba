package dev.heaplab.guest.runtime;

/** Stands for the object in {@link GuestThread#thrown}. */
final class Thrown extends GuestException {
    private static final long serialVersionUID = 1;

    Thrown() {
        super(null);
    }
}
