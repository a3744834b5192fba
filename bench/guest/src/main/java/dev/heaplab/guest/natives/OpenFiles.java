package dev.heaplab.guest.natives;

import dev.heaplab.guest.runtime.GuestThread;
import dev.heaplab.guest.runtime.Machine;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * What streams and channels do with a file descriptor. The first three stand for the guest's console, and the others are
 * the process's own. Each method is a safepoint, and gives the guest an {@code IOException} if it fails.
 */
final class OpenFiles {
    /** In place of a position: wherever the file is. */
    static final long HERE = -1;

    private static final int LAST_OF_CONSOLE = 2;
    private static final int SEEK_SET = 0;
    private static final int SEEK_CUR = 1;
    private static final int FIONREAD = 0x541b;

    private OpenFiles() {}

    /** The number in a guest's {@code FileDescriptor}. */
    static int number(int descriptor, Machine machine) {
        return Values.field(descriptor, "fd", machine).getInt(descriptor);
    }

    /** Returns zero or the failure. */
    static int close(int file, GuestThread thread) {
        return file <= LAST_OF_CONSOLE ? 0 : Libc.close(thread, file);
    }

    /** The bytes that one read gives, which are none at the end. */
    static ByteBuffer read(int file, int length, long position, GuestThread thread) {
        byte[] buffer = new byte[length];
        long count = file == 0 && position == HERE
                ? Values.blocking(thread, () -> thread.machine.console().in().read(buffer))
                : Libc.checked(
                        Libc.callForLong(thread, position == HERE ? "read" : "pread", file, buffer, length, position));
        return ByteBuffer.wrap(buffer, 0, (int) Math.max(0, count));
    }

    /** As {@link InputStream#read(byte[], int, int)}, into an array of the guest. */
    static int read(int file, int bytes, int offset, int length, GuestThread thread) {
        if (!Values.view(bytes, offset, length, thread.machine).hasRemaining()) {
            return 0;
        }
        int kept = thread.keep(bytes);
        ByteBuffer content = read(file, length, HERE, thread);
        Values.view(thread.release(kept), offset, length, thread.machine).put(content);
        return content.limit() == 0 ? -1 : content.limit();
    }

    /** Writes all of a buffer, which it reads before the first safepoint, and returns how much that was. */
    static int write(int file, ByteBuffer content, long position, GuestThread thread) {
        byte[] copy = new byte[content.remaining()];
        content.get(copy);
        if (file > 0 && file <= LAST_OF_CONSOLE && position == HERE) {
            Machine.Console console = thread.machine.console();
            PrintStream stream = file == 1 ? console.out() : console.err();
            return Values.blocking(thread, () -> {
                stream.write(copy, 0, copy.length);
                if (stream.checkError()) {
                    throw new IOException("cannot write to descriptor " + file);
                }
                return copy.length;
            });
        }
        String function = position == HERE ? "write" : "pwrite";
        for (int done = 0; done < copy.length; ) {
            byte[] rest = done == 0 ? copy : Arrays.copyOfRange(copy, done, copy.length);
            done += (int) Libc.checked(Libc.callForLong(thread, function, file, rest, rest.length, position + done));
        }
        return copy.length;
    }

    static long position(int file, GuestThread thread) {
        return Libc.checked(Libc.callForLong(thread, "lseek", file, 0, SEEK_CUR));
    }

    static long seek(int file, long position, GuestThread thread) {
        return Libc.checked(Libc.callForLong(thread, "lseek", file, position, SEEK_SET));
    }

    static boolean isRegular(int file, GuestThread thread) {
        return file > LAST_OF_CONSOLE && FileStatus.of(file, thread).isRegular();
    }

    static int available(int file, GuestThread thread) {
        if (file == 0) {
            return Values.blocking(thread, thread.machine.console().in()::available);
        }
        FileStatus status = FileStatus.of(file, thread);
        ByteBuffer waiting = Libc.struct(Integer.BYTES);
        if (status.isOther() && Libc.call(thread, "ioctl", file, FIONREAD, waiting) == 0) {
            return waiting.getInt();
        }
        return Math.clamp(status.size() - position(file, thread), 0, Integer.MAX_VALUE);
    }
}
