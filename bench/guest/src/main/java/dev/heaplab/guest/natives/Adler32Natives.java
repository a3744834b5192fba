package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Machine;

/** Written out, since the host's checksum cannot go on from a given value. */
@Replaces("java.util.zip.Adler32")
public final class Adler32Natives {
    private static final int MODULUS = 65521;

    private Adler32Natives() {}

    public static int update(int sum, int value) {
        int low = ((sum & 0xffff) + (value & 0xff)) % MODULUS;
        return ((sum >>> 16) + low) % MODULUS << 16 | low;
    }

    public static int updateBytes(int sum, int bytes, int offset, int length, Machine machine) {
        return Values.fold(sum, Values.view(bytes, offset, length, machine), Adler32Natives::update);
    }

    public static int updateByteBuffer(int sum, long address, int offset, int length, Machine machine) {
        return Values.fold(sum, Values.view(address + offset, length, machine), Adler32Natives::update);
    }
}
