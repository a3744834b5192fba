package dev.heaplab.guest.natives;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.heaplab.guest.runtime.Fault;
import dev.heaplab.guest.runtime.GuestThread;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;

/**
 * Calls the C library, as the JDK's own natives do, so that each error is the one that HotSpot would get.
 *
 * <p>An argument is a number, a path, or a {@code byte[]} or a structure, which is copied in and out again.
 * The thread counts as stopped meanwhile, so each call is a safepoint. A failure is the negated {@code errno}.
 */
@SuppressWarnings("restricted")
final class Libc {
    static final int ENOENT = 2;
    static final int EAGAIN = 11;
    static final int EACCES = 13;
    static final int EISDIR = 21;

    private static final int EINTR = 4;
    private static final int MAX_ARGUMENTS = 6;
    /** After the name and the password, in a {@code passwd} and in a {@code group}. */
    private static final int NUMBER_IN_ACCOUNT = 2 * Long.BYTES;

    static final Charset NAMES = Charset.forName(System.getProperty("sun.jnu.encoding"));
    private static final Map<String, MemorySegment> FUNCTIONS = new ConcurrentHashMap<>();

    /** On 64-bit Linux each integer argument has a register, so one signature serves all. */
    private static final MethodHandle CALL = Linker.nativeLinker()
            .downcallHandle(
                    FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
                    Linker.Option.captureCallState("errno"),
                    Linker.Option.firstVariadicArg(1));

    private enum Result {
        INT,
        LONG,
        POINTER
    }

    private Libc() {}

    static int call(GuestThread thread, String function, Object... arguments) {
        return (int) blocking(thread, () -> untilDone(function, Result.INT, arguments));
    }

    static long callForLong(GuestThread thread, String function, Object... arguments) {
        return blocking(thread, () -> untilDone(function, Result.LONG, arguments));
    }

    /** A null result is a failure, even where it sets no {@code errno}. */
    static long callForPointer(GuestThread thread, String function, Object... arguments) {
        return blocking(thread, () -> invoke(function, Result.POINTER, arguments));
    }

    /** Calls a function that gives a descriptor, which the guest owns before it can hear of its own end. */
    static int open(GuestThread thread, String function, Object... arguments) {
        return (int) blocking(thread, () -> {
            int file = (int) untilDone(function, Result.INT, arguments);
            if (file >= 0) {
                thread.machine.resources().addDescriptor(file, () -> invoke("close", Result.INT, file));
            }
            return file;
        });
    }

    static int close(GuestThread thread, int file) {
        return (int) blocking(thread, () -> {
            thread.machine.resources().forget(file);
            return invoke("close", Result.INT, file);
        });
    }

    /** As {@link #open}, for a directory stream. It takes the place of the descriptor that it reads. */
    static long openDirectory(GuestThread thread, String function, long argument) {
        return blocking(thread, () -> {
            long stream = invoke(function, Result.POINTER, argument);
            if (stream >= 0) {
                thread.machine
                        .resources()
                        .addDescriptor(descriptorOf(stream), () -> invoke("closedir", Result.INT, stream));
            }
            return stream;
        });
    }

    static int closeDirectory(GuestThread thread, long stream) {
        return (int) blocking(thread, () -> {
            thread.machine.resources().forget(descriptorOf(stream));
            return invoke("closedir", Result.INT, stream);
        });
    }

    /** What the C library calls an address of the guest's direct memory. */
    static long pointer(long address, GuestThread thread) {
        return thread.machine.directMemory().memory().base() + address;
    }

    private static MemorySegment at(long pointer, long bytes) {
        return MemorySegment.ofAddress(pointer).reinterpret(bytes);
    }

    static byte[] stringAt(long pointer) {
        return at(pointer, invoke("strlen", Result.LONG, pointer)).toArray(JAVA_BYTE);
    }

    /** The name of a user or a group, or none. These functions return one structure to all their callers. */
    static synchronized byte[] accountName(String function, int number) {
        long account = invoke(function, Result.POINTER, number);
        return account < 0 ? new byte[0] : stringAt(at(account, Long.BYTES).get(JAVA_LONG, 0));
    }

    /** The number of the user or the group with a name, or -1. */
    static synchronized int accountNumber(String function, long name) {
        long account = invoke(function, Result.POINTER, name);
        return account < 0 ? -1 : at(account + NUMBER_IN_ACCOUNT, Integer.BYTES).get(JAVA_INT, 0);
    }

    static byte[] errorBytes(int errno) {
        return stringAt(invoke("strerror", Result.POINTER, errno));
    }

    static String message(long failure) {
        return new String(errorBytes((int) -failure), NAMES);
    }

    /** Gives the guest an {@code IOException} for a failure. */
    static long checked(long result) {
        if (result < 0) {
            throw Fault.of(IOException.class, message(result));
        }
        return result;
    }

    /** Room for a structure. */
    static ByteBuffer struct(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    }

    private static int descriptorOf(long directoryStream) {
        return (int) invoke("dirfd", Result.INT, directoryStream);
    }

    private static long blocking(GuestThread thread, LongSupplier calls) {
        return Values.blocking(thread, () -> thread.machine.resources().keepingOpen(calls));
    }

    private static long untilDone(String function, Result kind, Object... arguments) {
        long result;
        do {
            result = invoke(function, kind, arguments);
        } while (result == -EINTR);
        return result;
    }

    private static long invoke(String function, Result kind, Object... arguments) {
        MemorySegment code = FUNCTIONS.computeIfAbsent(
                function, name -> Linker.nativeLinker().defaultLookup().findOrThrow(name));
        try (Arena arena = Arena.ofConfined()) {
            long[] words = new long[MAX_ARGUMENTS];
            for (int index = 0; index < arguments.length; index++) {
                words[index] = switch (arguments[index]) {
                    case String path -> copy(MemorySegment.ofArray(path.getBytes(NAMES)), arena);
                    case byte[] bytes -> copy(MemorySegment.ofArray(bytes), arena);
                    case ByteBuffer struct -> copy(MemorySegment.ofBuffer(struct), arena);
                    default -> ((Number) arguments[index]).longValue();
                };
            }
            MemorySegment errno = arena.allocate(Linker.Option.captureStateLayout());
            long word =
                    (long) CALL.invokeExact(code, errno, words[0], words[1], words[2], words[3], words[4], words[5]);
            for (int index = 0; index < arguments.length; index++) {
                if (arguments[index] instanceof byte[] bytes) {
                    MemorySegment.ofArray(bytes).copyFrom(at(words[index], bytes.length));
                } else if (arguments[index] instanceof ByteBuffer struct) {
                    MemorySegment.ofBuffer(struct).copyFrom(at(words[index], struct.remaining()));
                }
            }
            long result = kind == Result.INT ? (int) word : word;
            return result == (kind == Result.POINTER ? 0 : -1) ? -Math.max(1, errno.get(JAVA_INT, 0)) : result;
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError(function, e);
        }
    }

    private static long copy(MemorySegment content, Arena arena) {
        return arena.allocate(content.byteSize() + 1, Long.BYTES)
                .copyFrom(content)
                .address();
    }
}
