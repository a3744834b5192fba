package dev.heaplab.guest.natives;

import dev.heaplab.guest.jdk.Replaces;
import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import dev.heaplab.heap.Heap;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What a {@link File} does, by the host's of the same path. */
@Replaces("java.io.UnixFileSystem")
public final class UnixFileSystemNatives {
    private static final int EXISTS = 1;
    private static final int REGULAR = 2;
    private static final int DIRECTORY = 4;
    private static final int READ = 4;
    private static final int WRITE = 2;
    private static final int PC_NAME_MAX = 3;
    private static final int NAME_MAX = 255;

    private interface Operation<T> {
        T apply(File file) throws IOException;
    }

    private UnixFileSystemNatives() {}

    public static int canonicalize0(int self, int path, GuestThread thread, Machine machine) {
        File file = new File(machine.strings().read(path, thread));
        return machine.strings().create(Values.blocking(thread, file::getCanonicalPath), thread);
    }

    public static boolean createFileExclusively0(int self, int path, GuestThread thread, Machine machine) {
        return Values.blocking(thread, new File(machine.strings().read(path, thread))::createNewFile);
    }

    public static long getNameMax0(int self, int path, GuestThread thread, Machine machine) {
        long limit = Libc.callForLong(thread, "pathconf", machine.strings().read(path, thread), PC_NAME_MAX);
        return limit < 0 ? NAME_MAX : limit;
    }

    public static int getBooleanAttributes0(int self, int file, GuestThread thread) {
        return on(
                file,
                thread,
                it -> it.isFile()
                        ? EXISTS | REGULAR
                        : it.isDirectory() ? EXISTS | DIRECTORY : it.exists() ? EXISTS : 0);
    }

    public static boolean checkAccess0(int self, int file, int access, GuestThread thread) {
        return on(file, thread, access == READ ? File::canRead : access == WRITE ? File::canWrite : File::canExecute);
    }

    public static boolean setPermission0(
            int self, int file, int access, boolean enable, boolean ownerOnly, GuestThread thread) {
        return on(file, thread, it -> switch (access) {
            case READ -> it.setReadable(enable, ownerOnly);
            case WRITE -> it.setWritable(enable, ownerOnly);
            default -> it.setExecutable(enable, ownerOnly);
        });
    }

    public static boolean setReadOnly0(int self, int file, GuestThread thread) {
        return on(file, thread, File::setReadOnly);
    }

    public static long getLastModifiedTime0(int self, int file, GuestThread thread) {
        return on(file, thread, File::lastModified);
    }

    public static boolean setLastModifiedTime0(int self, int file, long time, GuestThread thread) {
        return on(file, thread, it -> it.setLastModified(time));
    }

    public static long getLength0(int self, int file, GuestThread thread) {
        return on(file, thread, File::length);
    }

    public static long getSpace0(int self, int file, int kind, GuestThread thread) {
        return on(
                file, thread, kind == 0 ? File::getTotalSpace : kind == 1 ? File::getFreeSpace : File::getUsableSpace);
    }

    public static boolean delete0(int self, int file, GuestThread thread) {
        return on(file, thread, File::delete);
    }

    public static boolean createDirectory0(int self, int file, GuestThread thread) {
        return on(file, thread, File::mkdir);
    }

    public static boolean rename0(int self, int file, int target, GuestThread thread) {
        File renamed = host(target, thread);
        return on(file, thread, it -> it.renameTo(renamed));
    }

    public static int list0(int self, int file, GuestThread thread, Machine machine) {
        return on(file, thread, it -> Optional.ofNullable(it.list()))
                .map(names -> machine.strings().createAll(List.of(names), thread))
                .orElse(Heap.NULL);
    }

    private static <T> T on(int file, GuestThread thread, Operation<T> operation) {
        File host = host(file, thread);
        return Values.blocking(thread, () -> operation.apply(host));
    }

    private static File host(int file, GuestThread thread) {
        return new File(thread.machine.strings().read(Values.reference(file, "path", thread), thread));
    }
}
