package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Machine;

/** Reads and writes a character at once, not byte by byte. */
@Replaces("java.lang.StringUTF16")
@Leaf
public final class StringUTF16Natives {
    private StringUTF16Natives() {}

    public static char getChar(int bytes, int index, Machine machine) {
        return (char) machine.memory().getShort(machine.elements(bytes, 0) + 2L * index);
    }

    public static void putChar(int bytes, int index, int value, Machine machine) {
        machine.memory().putShort(machine.elements(bytes, 0) + 2L * index, (short) value);
    }
}
