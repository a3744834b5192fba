package dev.heaplab.guest.jdk;

import java.io.IOException;

/** Reads standard input. */
@Replaces("java.io.FileInputStream")
@SuppressWarnings({"NullAway", "unused"})
final class FileInputStreamPatch {
    FileDescriptorPatch fd;

    int read0() throws IOException {
        return stream().read();
    }

    int readBytes(byte[] bytes, int offset, int length) throws IOException {
        return stream().read(bytes, offset, length);
    }

    int available0() throws IOException {
        return stream().available();
    }

    boolean isRegularFile() {
        return false;
    }

    private StandardInput stream() throws IOException {
        if (fd.open() != 0) {
            throw new IOException("Bad file descriptor");
        }
        return new StandardInput();
    }
}
