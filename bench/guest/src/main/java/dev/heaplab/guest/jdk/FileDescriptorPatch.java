package dev.heaplab.guest.jdk;

import java.io.IOException;

/** The three standard descriptors. */
@Replaces("java.io.FileDescriptor")
@SuppressWarnings({"NullAway", "unused"})
final class FileDescriptorPatch {
    int fd;

    static long getHandle(int descriptor) {
        return -1;
    }

    static boolean getAppend(int descriptor) {
        return false;
    }

    void close0() {
        fd = -1;
    }

    @Added
    int open() throws IOException {
        if (fd < 0) {
            throw new IOException("Stream Closed");
        }
        return fd;
    }
}
