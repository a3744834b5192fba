package dev.heaplab.guest.natives;

import dev.heaplab.guest.runtime.GuestThread;
import java.nio.ByteBuffer;
import java.util.List;

/** What {@code statx} says of a file. Unlike that of {@code stat}, its structure is the same on every processor. */
final class FileStatus {
    static final int OF_DESCRIPTOR = 0x1000;

    private static final int ALL_FIELDS = 0xfff;
    private static final int HAS_BIRTH_TIME = 0x800;
    private static final int TYPE_BITS = 0xf000;
    private static final int REGULAR = 0x8000;
    private static final int DIRECTORY = 0x4000;
    private static final int SYMBOLIC_LINK = 0xa000;
    private static final List<String> TIMES = List.of("st_atime", "st_birthtime", "st_ctime", "st_mtime");

    /** Zero, or the failure. */
    final int result;

    private final ByteBuffer fields = Libc.struct(256);

    FileStatus(int directory, Object path, int flags, GuestThread thread) {
        result = Libc.call(thread, "statx", directory, path, flags, ALL_FIELDS, fields);
    }

    /** Gives the guest an {@code IOException} if it fails. */
    static FileStatus of(int descriptor, GuestThread thread) {
        FileStatus status = new FileStatus(descriptor, "", OF_DESCRIPTOR, thread);
        Libc.checked(status.result);
        return status;
    }

    boolean isRegular() {
        return (mode() & TYPE_BITS) == REGULAR;
    }

    boolean isDirectory() {
        return (mode() & TYPE_BITS) == DIRECTORY;
    }

    boolean isOther() {
        return !isRegular() && !isDirectory() && (mode() & TYPE_BITS) != SYMBOLIC_LINK;
    }

    long inode() {
        return fields.getLong(32);
    }

    long size() {
        return fields.getLong(40);
    }

    long device() {
        return deviceAt(136);
    }

    Values.Instance attributes() {
        Values.Instance attributes = new Values.Instance("sun/nio/fs/UnixFileAttributes")
                .with("birthtime_available", (fields.getInt(0) & HAS_BIRTH_TIME) != 0)
                .with("st_nlink", fields.getInt(16))
                .with("st_uid", fields.getInt(20))
                .with("st_gid", fields.getInt(24))
                .with("st_mode", mode())
                .with("st_ino", inode())
                .with("st_size", size())
                .with("st_rdev", deviceAt(128))
                .with("st_dev", device());
        for (int index = 0; index < TIMES.size(); index++) {
            attributes
                    .with(TIMES.get(index) + "_sec", fields.getLong(64 + 16 * index))
                    .with(TIMES.get(index) + "_nsec", (long) fields.getInt(72 + 16 * index));
        }
        return attributes;
    }

    private int mode() {
        return fields.getChar(28);
    }

    /** As {@code makedev}. */
    private long deviceAt(int offset) {
        long major = fields.getInt(offset);
        long minor = fields.getInt(offset + 4);
        return (major & 0xfffff000L) << 32 | (major & 0xfff) << 8 | (minor & 0xffffff00L) << 12 | (minor & 0xff);
    }
}
