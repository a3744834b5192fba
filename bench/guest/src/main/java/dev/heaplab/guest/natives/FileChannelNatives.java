package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.ArrayType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** What a {@code FileChannel} does. Its addresses are those of the guest's direct memory. */
@Replaces({
    "sun.nio.ch.UnixFileDispatcherImpl",
    "sun.nio.ch.FileDispatcherImpl",
    "sun.nio.ch.FileKey",
    "sun.nio.ch.IOUtil",
    "sun.nio.ch.NativeThread",
    "java.nio.MappedMemoryUtils"
})
public final class FileChannelNatives {
    private static final int END_OF_FILE = -1;
    private static final int NO_LOCK = -1;

    /** Makes the JDK copy through a buffer or a mapping. */
    private static final int UNSUPPORTED = -4;

    private static final int IOV_MAX = 1024;
    private static final int F_SETLK = 6;
    private static final int F_SETLKW = 7;
    private static final int F_UNLCK = 2;
    private static final int PROT_READ = 1;
    private static final int PROT_READ_WRITE = 3;
    private static final int MAP_SHARED = 1;
    private static final int MAP_PRIVATE = 2;
    private static final int MAP_FIXED = 0x10;
    private static final int MAP_ANONYMOUS_NORESERVE = 0x4020;
    private static final int MS_SYNC = 4;

    private FileChannelNatives() {}

    public static int read0(int descriptor, long address, int length, GuestThread thread) {
        return pread0(descriptor, address, length, OpenFiles.HERE, thread);
    }

    public static int pread0(int descriptor, long address, int length, long position, GuestThread thread) {
        return scatter(descriptor, List.of(Values.view(address, length, thread.machine)), position, thread);
    }

    public static long readv0(int descriptor, long vector, int count, GuestThread thread) {
        return scatter(descriptor, buffers(vector, count, thread.machine), OpenFiles.HERE, thread);
    }

    public static int write0(int descriptor, long address, int length, GuestThread thread) {
        return pwrite0(descriptor, address, length, OpenFiles.HERE, thread);
    }

    public static int pwrite0(int descriptor, long address, int length, long position, GuestThread thread) {
        Machine machine = thread.machine;
        return OpenFiles.write(fdVal(descriptor, machine), Values.view(address, length, machine), position, thread);
    }

    public static long writev0(int descriptor, long vector, int count, GuestThread thread, Machine machine) {
        List<ByteBuffer> parts = buffers(vector, count, machine);
        ByteBuffer all = ByteBuffer.allocate(total(parts));
        parts.forEach(all::put);
        return OpenFiles.write(fdVal(descriptor, machine), all.flip(), OpenFiles.HERE, thread);
    }

    public static int force0(int descriptor, boolean withMetadata, GuestThread thread, Machine machine) {
        return (int) Libc.checked(Libc.call(thread, withMetadata ? "fsync" : "fdatasync", fdVal(descriptor, machine)));
    }

    public static long seek0(int descriptor, long position, GuestThread thread, Machine machine) {
        int file = fdVal(descriptor, machine);
        return position < 0 ? OpenFiles.position(file, thread) : OpenFiles.seek(file, position, thread);
    }

    public static int truncate0(int descriptor, long size, GuestThread thread, Machine machine) {
        return (int) Libc.checked(Libc.call(thread, "ftruncate", fdVal(descriptor, machine), size));
    }

    public static long size0(int descriptor, GuestThread thread, Machine machine) {
        return FileStatus.of(fdVal(descriptor, machine), thread).size();
    }

    public static int available0(int descriptor, GuestThread thread, Machine machine) {
        return OpenFiles.available(fdVal(descriptor, machine), thread);
    }

    public static boolean isOther0(int descriptor, GuestThread thread, Machine machine) {
        return FileStatus.of(fdVal(descriptor, machine), thread).isOther();
    }

    public static int lock0(
            int descriptor, boolean waits, long position, long size, boolean shared, GuestThread thread) {
        int result = setLock(descriptor, waits ? F_SETLKW : F_SETLK, shared ? 0 : 1, position, size, thread);
        return result == -Libc.EAGAIN || result == -Libc.EACCES ? NO_LOCK : (int) Libc.checked(result);
    }

    public static void release0(int descriptor, long position, long size, GuestThread thread) {
        Libc.checked(setLock(descriptor, F_SETLK, F_UNLCK, position, size, thread));
    }

    public static long allocationGranularity0(GuestThread thread) {
        return Libc.call(thread, "getpagesize");
    }

    /** Maps the file over a block of the direct memory. The mode is 0 to read, 1 to write and 2 to copy on a write. */
    public static long map0(
            int descriptor, int mode, long position, long length, boolean sync, GuestThread thread, Machine machine) {
        int file = fdVal(descriptor, machine);
        long address = machine.directMemory().allocate(length);
        if (address == 0) {
            throw Fault.outOfMemory("Map failed");
        }
        int flags = MAP_FIXED | (mode == 2 ? MAP_PRIVATE : MAP_SHARED);
        int protection = mode == 0 ? PROT_READ : PROT_READ_WRITE;
        long result = Libc.callForLong(
                thread, "mmap", Libc.pointer(address, thread), length, protection, flags, file, position);
        if (result < 0) {
            unmap0(address, length, thread);
            Libc.checked(result);
        }
        return address;
    }

    public static int unmap0(long address, long length, GuestThread thread) {
        int flags = MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS_NORESERVE;
        Libc.checked(
                Libc.callForLong(thread, "mmap", Libc.pointer(address, thread), length, PROT_READ_WRITE, flags, -1, 0));
        thread.machine.directMemory().free(address);
        return 0;
    }

    public static void force0(int descriptor, long address, long length, GuestThread thread) {
        Libc.checked(Libc.call(thread, "msync", Libc.pointer(address, thread), length, MS_SYNC));
    }

    public static boolean isLoaded0(long address, long length, long pages, Machine machine) {
        return machine.directMemory().memory().residentBytes(address, length) >= length;
    }

    /** Only a hint: the JDK then touches each page. */
    public static void load0(long address, long length) {}

    public static long transferTo0(int source, long position, long count, int target, boolean append) {
        return UNSUPPORTED;
    }

    public static long transferFrom0(int source, int target, long position, long count, boolean append) {
        return UNSUPPORTED;
    }

    /** A file's key. */
    public static void init(int descriptor, int key, GuestThread thread, Machine machine) {
        int kept = thread.keep(key);
        FileStatus status = FileStatus.of(fdVal(descriptor, machine), thread);
        ArrayType longs = machine.classes().load("[J").arrayType();
        longs.setLong(thread.roots[kept], 0, status.device());
        longs.setLong(thread.roots[kept], 1, status.inode());
    }

    public static void init() {}

    public static void init0() {}

    public static int fdVal(int descriptor, Machine machine) {
        return OpenFiles.number(descriptor, machine);
    }

    public static int iovMax() {
        return IOV_MAX;
    }

    public static long writevMax() {
        return Integer.MAX_VALUE;
    }

    public static long current0(GuestThread thread) {
        return thread.mutator.id() + 1L;
    }

    /** A call of another thread's is not cut short: whoever closes its channel waits for its end. */
    public static void signal0(long thread) {}

    private static int setLock(int descriptor, int command, int type, long position, long size, GuestThread thread) {
        ByteBuffer lock = Libc.struct(32)
                .putShort(0, (short) type)
                .putLong(8, position)
                .putLong(16, size == Long.MAX_VALUE ? 0 : size);
        return Libc.call(thread, "fcntl", fdVal(descriptor, thread.machine), command, lock);
    }

    private static int scatter(int descriptor, List<ByteBuffer> parts, long position, GuestThread thread) {
        ByteBuffer content = OpenFiles.read(fdVal(descriptor, thread.machine), total(parts), position, thread);
        for (ByteBuffer part : parts) {
            int count = Math.min(part.remaining(), content.remaining());
            part.put(0, content, content.position(), count);
            content.position(content.position() + count);
        }
        return content.limit() == 0 ? END_OF_FILE : content.limit();
    }

    /** The parts that an array of {@code iovec} names. */
    private static List<ByteBuffer> buffers(long vector, int count, Machine machine) {
        ByteBuffer entries = Values.view(vector, 2 * Long.BYTES * count, machine);
        return IntStream.range(0, count)
                .mapToObj(_ -> Values.view(entries.getLong(), (int) entries.getLong(), machine))
                .toList();
    }

    private static int total(List<ByteBuffer> parts) {
        return parts.stream().mapToInt(ByteBuffer::remaining).sum();
    }
}
