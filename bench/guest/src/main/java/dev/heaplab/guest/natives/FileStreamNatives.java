package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.SyncFailedException;
import java.nio.ByteBuffer;

/** The open files of {@code java.io}. */
@Replaces({
    "java.io.FileInputStream",
    "java.io.FileOutputStream",
    "java.io.RandomAccessFile",
    "java.io.FileDescriptor",
    "java.io.FileCleanable"
})
public final class FileStreamNatives {
    private static final int O_RDONLY = 0;
    private static final int O_WRONLY = 1;
    private static final int O_RDWR = 2;
    private static final int O_CREAT = 0x40;
    private static final int O_TRUNC = 0x200;
    private static final int O_APPEND = 0x400;
    private static final int O_DSYNC = 0x1000;
    private static final int O_SYNC = 0x101000;
    private static final int READ_AND_WRITE_FOR_ALL = 0b110_110_110;

    // The modes of RandomAccessFile.
    private static final int READ_ONLY = 1;
    private static final int SYNC = 4;
    private static final int DATA_SYNC = 8;

    private FileStreamNatives() {}

    public static void open0(int self, int name, GuestThread thread) {
        open(self, name, O_RDONLY, thread);
    }

    public static void open0(int self, int name, boolean append, GuestThread thread) {
        open(self, name, O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC), thread);
    }

    public static void open0(int self, int name, int mode, GuestThread thread) {
        int sync = (mode & SYNC) != 0 ? O_SYNC : (mode & DATA_SYNC) != 0 ? O_DSYNC : 0;
        open(self, name, (mode & READ_ONLY) != 0 ? O_RDONLY : O_RDWR | O_CREAT | sync, thread);
    }

    public static int read0(int self, GuestThread thread) {
        ByteBuffer one = OpenFiles.read(file(self, thread), 1, OpenFiles.HERE, thread);
        return one.hasRemaining() ? Byte.toUnsignedInt(one.get()) : -1;
    }

    public static int readBytes(int self, int bytes, int offset, int length, GuestThread thread) {
        return OpenFiles.read(length == 0 ? -1 : file(self, thread), bytes, offset, length, thread);
    }

    public static int readBytes0(int self, int bytes, int offset, int length, GuestThread thread) {
        return readBytes(self, bytes, offset, length, thread);
    }

    public static void write(int self, int value, boolean append, GuestThread thread) {
        write0(self, value, thread);
    }

    public static void write0(int self, int value, GuestThread thread) {
        OpenFiles.write(file(self, thread), ByteBuffer.wrap(new byte[] {(byte) value}), OpenFiles.HERE, thread);
    }

    public static void writeBytes(int self, int bytes, int offset, int length, boolean append, GuestThread thread) {
        writeBytes0(self, bytes, offset, length, thread);
    }

    public static void writeBytes0(int self, int bytes, int offset, int length, GuestThread thread) {
        ByteBuffer content = Values.view(bytes, offset, length, thread.machine);
        if (length > 0) {
            OpenFiles.write(file(self, thread), content, OpenFiles.HERE, thread);
        }
    }

    public static long length0(int self, GuestThread thread) {
        return FileStatus.of(file(self, thread), thread).size();
    }

    public static void setLength0(int self, long length, GuestThread thread) {
        int file = file(self, thread);
        Libc.checked(Libc.call(thread, "ftruncate", file, length));
        OpenFiles.seek(file, Math.min(length, OpenFiles.position(file, thread)), thread);
    }

    public static long position0(int self, GuestThread thread) {
        return OpenFiles.position(file(self, thread), thread);
    }

    public static long getFilePointer(int self, GuestThread thread) {
        return position0(self, thread);
    }

    public static void seek0(int self, long position, GuestThread thread) {
        OpenFiles.seek(file(self, thread), position, thread);
    }

    public static long skip0(int self, long count, GuestThread thread) {
        int file = file(self, thread);
        OpenFiles.seek(file, OpenFiles.position(file, thread) + count, thread);
        return count;
    }

    public static int available0(int self, GuestThread thread) {
        return OpenFiles.available(file(self, thread), thread);
    }

    public static boolean isRegularFile0(int self, int descriptor, GuestThread thread) {
        return OpenFiles.isRegular(OpenFiles.number(descriptor, thread.machine), thread);
    }

    public static long getHandle(int file) {
        return -1;
    }

    public static boolean getAppend(int file) {
        return false;
    }

    public static void sync0(int descriptor, GuestThread thread) {
        if (Libc.call(thread, "fsync", OpenFiles.number(descriptor, thread.machine)) < 0) {
            throw Fault.of(SyncFailedException.class, "sync failed");
        }
    }

    public static void close0(int descriptor, GuestThread thread, Machine machine) {
        int file = OpenFiles.number(descriptor, machine);
        Values.field(descriptor, "fd", machine).setInt(descriptor, -1);
        cleanupClose0(file, -1, thread);
    }

    public static void cleanupClose0(int file, long handle, GuestThread thread) {
        int result = OpenFiles.close(file, thread);
        if (result < 0) {
            Libc.checked(result);
        }
    }

    private static void open(int self, int name, int flags, GuestThread thread) {
        String path = thread.machine.strings().read(name, thread);
        int descriptor = thread.keep(Values.reference(self, "fd", thread));
        int file = Libc.open(thread, "open", path, flags, READ_AND_WRITE_FOR_ALL);
        if (file >= 0 && FileStatus.of(file, thread).isDirectory()) {
            Libc.close(thread, file);
            file = -Libc.EISDIR;
        }
        if (file < 0) {
            throw Fault.of(FileNotFoundException.class, path + " (" + Libc.message(file) + ")");
        }
        Values.fill(
                thread.release(descriptor),
                new Values.Instance("java/io/FileDescriptor").with("fd", file).with("append", (flags & O_APPEND) != 0),
                thread);
    }

    private static int file(int stream, GuestThread thread) {
        int file = OpenFiles.number(Values.reference(stream, "fd", thread), thread.machine);
        if (file < 0) {
            throw Fault.of(IOException.class, "Stream Closed");
        }
        return file;
    }
}
