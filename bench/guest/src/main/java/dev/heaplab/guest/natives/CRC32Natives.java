package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Machine;
import java.util.stream.IntStream;

/** Written out, since the host's checksum cannot go on from a given value. */
@Replaces("java.util.zip.CRC32")
public final class CRC32Natives {
    private static final int POLYNOMIAL = 0xedb88320;
    private static final int[] TABLE =
            IntStream.range(0, 256).map(CRC32Natives::remainder).toArray();

    private CRC32Natives() {}

    public static int update(int sum, int value) {
        return ~(TABLE[(~sum ^ value) & 0xff] ^ (~sum >>> Byte.SIZE));
    }

    public static int updateBytes0(int sum, int bytes, int offset, int length, Machine machine) {
        return Values.fold(sum, Values.view(bytes, offset, length, machine), CRC32Natives::update);
    }

    public static int updateByteBuffer0(int sum, long address, int offset, int length, Machine machine) {
        return Values.fold(sum, Values.view(address + offset, length, machine), CRC32Natives::update);
    }

    private static int remainder(int value) {
        int rest = value;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            rest = (rest >>> 1) ^ ((rest & 1) * POLYNOMIAL);
        }
        return rest;
    }
}
