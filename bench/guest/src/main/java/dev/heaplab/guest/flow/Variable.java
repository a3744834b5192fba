package dev.heaplab.guest.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A slot of the local variable table, as holding a value of one sort. */
public record Variable(int slot, char sort) {
    private static final String SORTS = "AIJFD";

    static List<Variable> ofBits(BitSet bits) {
        List<Variable> variables = new ArrayList<>();
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            variables.add(new Variable(bit / SORTS.length(), SORTS.charAt(bit % SORTS.length())));
        }
        return variables;
    }

    static int firstBit(int slot) {
        return slot * SORTS.length();
    }

    int bit() {
        return firstBit(slot) + SORTS.indexOf(sort);
    }
}
