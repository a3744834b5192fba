package dev.heaplab.guest.jdk;

import java.io.InputStream;

/** Standard input. */
final class StandardInput extends InputStream {
    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        return Vm.read(bytes, offset, length);
    }

    @Override
    public int available() {
        return Vm.available();
    }
}
