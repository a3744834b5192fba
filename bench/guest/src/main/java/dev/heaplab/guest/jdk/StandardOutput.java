package dev.heaplab.guest.jdk;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output or standard error. */
final class StandardOutput extends OutputStream {
    private final int descriptor;

    StandardOutput(int descriptor) {
        this.descriptor = descriptor;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Vm.write(descriptor, bytes, offset, length);
    }
}
