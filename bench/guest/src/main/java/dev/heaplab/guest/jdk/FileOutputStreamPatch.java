package dev.heaplab.guest.jdk;

import java.io.IOException;

/** Writes to the standard streams. */
@Replaces("java.io.FileOutputStream")
@SuppressWarnings({"NullAway", "unused"})
final class FileOutputStreamPatch {
    FileDescriptorPatch fd;

    void write(int value, boolean append) throws IOException {
        new StandardOutput(fd.open()).write(value);
    }

    void writeBytes(byte[] bytes, int offset, int length, boolean append) throws IOException {
        new StandardOutput(fd.open()).write(bytes, offset, length);
    }
}
