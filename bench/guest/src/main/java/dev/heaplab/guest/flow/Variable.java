package dev.heaplab.guest.flow;

/** A slot of the local variable table, as holding a value of one sort. */
public record Variable(int slot, char sort) {
    private static final String SORTS = "AIJFD";

    static Variable ofBit(int bit) {
        return new Variable(bit / SORTS.length(), SORTS.charAt(bit % SORTS.length()));
    }

    static int firstBit(int slot) {
        return slot * SORTS.length();
    }

    int bit() {
        return firstBit(slot) + SORTS.indexOf(sort);
    }
}
