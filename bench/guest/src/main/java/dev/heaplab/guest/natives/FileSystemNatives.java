package dev.heaplab.guest.natives;

import dev.heaplab.guest.classes.GuestMethod;
import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.heap.Heap;
import java.lang.constant.ConstantDescs;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The system calls of {@code java.nio.file}. A path is the address of a C string in the guest's direct memory. */
@Replaces({"sun.nio.fs.UnixNativeDispatcher", "sun.nio.fs.LinuxNativeDispatcher", "sun.nio.fs.UnixFileSystem"})
public final class FileSystemNatives {
    /** The calls that end in "at", extended attributes, and birth times. */
    private static final int CAPABILITIES = 1 << 1 | 1 << 3 | 1 << 16;

    private static final int AT_FDCWD = -100;
    private static final int AT_SYMLINK_NOFOLLOW = 0x100;
    private static final int PATH_MAX = 4096;
    private static final int NAME_IN_DIRENT = 19;
    private static final int COPY_BYTES = 256 << 10;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private FileSystemNatives() {}

    public static int init() {
        return CAPABILITIES;
    }

    public static int strerror(int errno, GuestThread thread) {
        return Values.create(Libc.errorBytes(errno), thread);
    }

    public static int getcwd(GuestThread thread) {
        byte[] path = new byte[PATH_MAX];
        check(Libc.callForPointer(thread, "getcwd", path, PATH_MAX), thread);
        return name(path, thread);
    }

    public static int realpath0(long path, GuestThread thread) {
        byte[] real = new byte[PATH_MAX];
        check(Libc.callForPointer(thread, "realpath", at(path, thread), real), thread);
        return name(real, thread);
    }

    public static int readlink0(long path, GuestThread thread) {
        byte[] target = new byte[PATH_MAX];
        call(thread, "readlink", at(path, thread), target, PATH_MAX - 1);
        return name(target, thread);
    }

    public static int open0(long path, int flags, int mode, GuestThread thread) {
        return openat0(AT_FDCWD, path, flags, mode, thread);
    }

    public static int openat0(int directory, long path, int flags, int mode, GuestThread thread) {
        return (int) check(Libc.open(thread, "openat", directory, at(path, thread), flags, mode), thread);
    }

    public static int dup(int file, GuestThread thread) {
        return (int) check(Libc.open(thread, "dup", file), thread);
    }

    public static void close0(int file, GuestThread thread) {
        check(OpenFiles.close(file, thread), thread);
    }

    public static int access0(long path, int mode, GuestThread thread) {
        return -Libc.call(thread, "access", at(path, thread), mode);
    }

    public static int stat0(long path, int attributes, GuestThread thread) {
        return -stat(AT_FDCWD, at(path, thread), 0, attributes, thread);
    }

    public static void lstat0(long path, int attributes, GuestThread thread) {
        fstatat0(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, attributes, thread);
    }

    public static void fstat0(int file, int attributes, GuestThread thread) {
        check(stat(file, "", FileStatus.OF_DESCRIPTOR, attributes, thread), thread);
    }

    public static void fstatat0(int directory, long path, int flags, int attributes, GuestThread thread) {
        check(stat(directory, at(path, thread), flags, attributes, thread), thread);
    }

    public static long opendir0(long path, GuestThread thread) {
        return check(Libc.openDirectory(thread, "opendir", at(path, thread)), thread);
    }

    public static long fdopendir(int file, GuestThread thread) {
        return check(Libc.openDirectory(thread, "fdopendir", file), thread);
    }

    public static int readdir0(long directory, GuestThread thread) {
        long entry = Libc.callForPointer(thread, "readdir", directory);
        return entry < 0 ? Heap.NULL : Values.create(Libc.stringAt(entry + NAME_IN_DIRENT), thread);
    }

    public static void closedir(long directory, GuestThread thread) {
        check(Libc.closeDirectory(thread, directory), thread);
    }

    /** Copies the rest of a file. */
    public static int directCopy0(int target, int source, long cancelled, GuestThread thread) {
        byte[] buffer = new byte[COPY_BYTES];
        for (int count; (count = call(thread, "read", source, buffer, COPY_BYTES)) > 0; ) {
            for (int done = 0; done < count; ) {
                done += call(thread, "write", target, Arrays.copyOfRange(buffer, done, count), count - done);
            }
        }
        return 0;
    }

    public static void bufferedCopy0(
            int target, int source, long buffer, int size, long cancelled, GuestThread thread) {
        directCopy0(target, source, cancelled, thread);
    }

    public static int posix_fadvise(int file, long offset, long length, int advice, GuestThread thread) {
        return Libc.call(thread, "posix_fadvise", file, offset, length, advice);
    }

    public static void futimens0(int file, long accessed, long modified, GuestThread thread) {
        call(thread, "futimens", file, times(accessed, modified));
    }

    public static void utimensat0(
            int directory, long path, long accessed, long modified, int flags, GuestThread thread) {
        call(thread, "utimensat", directory, at(path, thread), times(accessed, modified), flags);
    }

    public static void statvfs0(long path, int attributes, GuestThread thread) {
        int kept = thread.keep(attributes);
        ByteBuffer fields = Libc.struct(256);
        call(thread, "statvfs", at(path, thread), fields);
        Values.fill(
                thread.release(kept),
                new Values.Instance("sun/nio/fs/UnixFileStoreAttributes")
                        .with("f_frsize", fields.getLong(8))
                        .with("f_blocks", fields.getLong(16))
                        .with("f_bfree", fields.getLong(24))
                        .with("f_bavail", fields.getLong(32)),
                thread);
    }

    public static void link0(long existing, long created, GuestThread thread) {
        call(thread, "link", at(existing, thread), at(created, thread));
    }

    public static void symlink0(long target, long link, GuestThread thread) {
        call(thread, "symlink", at(target, thread), at(link, thread));
    }

    public static void unlink0(long path, GuestThread thread) {
        call(thread, "unlink", at(path, thread));
    }

    public static void unlinkat0(int directory, long path, int flags, GuestThread thread) {
        call(thread, "unlinkat", directory, at(path, thread), flags);
    }

    public static void rename0(long from, long to, GuestThread thread) {
        call(thread, "rename", at(from, thread), at(to, thread));
    }

    public static void renameat0(int fromDirectory, long from, int toDirectory, long to, GuestThread thread) {
        call(thread, "renameat", fromDirectory, at(from, thread), toDirectory, at(to, thread));
    }

    public static void mkdir0(long path, int mode, GuestThread thread) {
        call(thread, "mkdir", at(path, thread), mode);
    }

    public static void rmdir0(long path, GuestThread thread) {
        call(thread, "rmdir", at(path, thread));
    }

    public static void chmod0(long path, int mode, GuestThread thread) {
        call(thread, "chmod", at(path, thread), mode);
    }

    public static void fchmod0(int file, int mode, GuestThread thread) {
        call(thread, "fchmod", file, mode);
    }

    public static void chown0(long path, int user, int group, GuestThread thread) {
        call(thread, "chown", at(path, thread), user, group);
    }

    public static void lchown0(long path, int user, int group, GuestThread thread) {
        call(thread, "lchown", at(path, thread), user, group);
    }

    public static void fchown0(int file, int user, int group, GuestThread thread) {
        call(thread, "fchown", file, user, group);
    }

    public static int flistxattr(int file, long names, int size, GuestThread thread) {
        return call(thread, "flistxattr", file, at(names, thread), size);
    }

    public static int fgetxattr0(int file, long name, long value, int size, GuestThread thread) {
        return call(thread, "fgetxattr", file, at(name, thread), at(value, thread), size);
    }

    public static void fsetxattr0(int file, long name, long value, int size, GuestThread thread) {
        call(thread, "fsetxattr", file, at(name, thread), at(value, thread), size, 0);
    }

    public static void fremovexattr0(int file, long name, GuestThread thread) {
        call(thread, "fremovexattr", file, at(name, thread));
    }

    public static int getpwnam0(long name, GuestThread thread) {
        return Values.blocking(thread, () -> Libc.accountNumber("getpwnam", at(name, thread)));
    }

    public static int getgrnam0(long name, GuestThread thread) {
        return Values.blocking(thread, () -> Libc.accountNumber("getgrnam", at(name, thread)));
    }

    public static int getpwuid(int user, GuestThread thread) {
        return accountName("getpwuid", user, thread);
    }

    public static int getgrgid(int group, GuestThread thread) {
        return accountName("getgrgid", group, thread);
    }

    private static int accountName(String function, int number, GuestThread thread) {
        byte[] name = Values.blocking(thread, () -> Libc.accountName(function, number));
        check(name.length == 0 ? -Libc.ENOENT : 0, thread);
        return Values.create(name, thread);
    }

    private static int stat(int directory, Object path, int flags, int attributes, GuestThread thread) {
        int kept = thread.keep(attributes);
        FileStatus status = new FileStatus(directory, path, flags, thread);
        Values.fill(thread.release(kept), status.attributes(), thread);
        return status.result;
    }

    private static ByteBuffer times(long... nanoseconds) {
        ByteBuffer times = Libc.struct(32);
        for (long time : nanoseconds) {
            times.putLong(Math.floorDiv(time, NANOS_PER_SECOND)).putLong(Math.floorMod(time, NANOS_PER_SECOND));
        }
        return times.flip();
    }

    private static int name(byte[] terminated, GuestThread thread) {
        int length = 0;
        while (terminated[length] != 0) {
            length++;
        }
        return Values.create(ByteBuffer.wrap(terminated, 0, length), thread);
    }

    private static long at(long address, GuestThread thread) {
        return Libc.pointer(address, thread);
    }

    private static int call(GuestThread thread, String function, Object... arguments) {
        return (int) check(Libc.call(thread, function, arguments), thread);
    }

    /** Gives the guest a {@code UnixException} for a failure, which the JDK turns into the public one. */
    private static long check(long result, GuestThread thread) {
        if (result >= 0) {
            return result;
        }
        int exception = thread.keep(Values.create(new Values.Instance("sun/nio/fs/UnixException"), thread));
        GuestMethod constructor =
                thread.machine.classOf(thread.roots[exception]).method(ConstantDescs.INIT_NAME, "(I)V");
        thread.call(constructor, thread.roots[exception], -result);
        throw thread.raise(thread.release(exception));
    }
}
