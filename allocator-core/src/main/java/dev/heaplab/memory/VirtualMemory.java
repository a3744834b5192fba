package dev.heaplab.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The Linux system calls and C functions behind {@link Memory}. Addresses here are absolute. */
@SuppressWarnings("restricted")
final class VirtualMemory {
    static final long FAILED = -1;

    private static final int PROT_READ_WRITE = 0x1 | 0x2;
    private static final int MAP_PRIVATE_ANONYMOUS_NORESERVE = 0x2 | 0x20 | 0x4000;
    private static final int MADV_DONTNEED = 4;
    private static final int MADV_HUGEPAGE = 14;
    private static final int MADV_NOHUGEPAGE = 15;

    private static final MethodHandle MMAP = function(
            "mmap", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG));
    private static final MethodHandle MUNMAP = function("munmap", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG));
    private static final MethodHandle MADVISE =
            function("madvise", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT));
    private static final MethodHandle MINCORE =
            function("mincore", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG));
    private static final MethodHandle MEMSET =
            function("memset", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT, JAVA_LONG));
    private static final MethodHandle GETPAGESIZE = function("getpagesize", FunctionDescriptor.of(JAVA_INT));

    static final long PAGE_BYTES = pageBytes();

    private VirtualMemory() {}

    /** Reserves zeroed pages that are committed as they are touched, or returns {@link #FAILED}. */
    static long map(long bytes) {
        try {
            return (long) MMAP.invokeExact(0L, bytes, PROT_READ_WRITE, MAP_PRIVATE_ANONYMOUS_NORESERVE, -1, 0L);
        } catch (Throwable e) {
            throw new LinkageError("mmap", e);
        }
    }

    static void fill(long address, long bytes, byte value) {
        try {
            MEMSET.invokeExact(address, (int) value, bytes);
        } catch (Throwable e) {
            throw new LinkageError("memset", e);
        }
    }

    static void unmap(long address, long bytes) {
        try {
            MUNMAP.invokeExact(address, bytes);
        } catch (Throwable e) {
            throw new LinkageError("munmap", e);
        }
    }

    /** Drops whole pages, which then read as zero. Fails on locked pages. */
    static boolean discard(long address, long bytes) {
        return advise(address, bytes, MADV_DONTNEED);
    }

    /** Only a hint: a kernel without transparent huge pages declines it. */
    static void preferHugePages(long address, long bytes) {
        advise(address, bytes, MADV_HUGEPAGE);
    }

    static void avoidHugePages(long address, long bytes) {
        advise(address, bytes, MADV_NOHUGEPAGE);
    }

    /** The bytes of the resident pages that a mapped range touches. */
    static long residentBytes(long address, long bytes) {
        long from = Alignment.down(address, PAGE_BYTES);
        long pages = (Alignment.up(address + bytes, PAGE_BYTES) - from) / PAGE_BYTES;
        long resident = 0;
        try (Arena arena = Arena.ofConfined()) {
            // A byte for each page, whose lowest bit tells.
            MemorySegment flags = arena.allocate(JAVA_LONG, 4096);
            for (long page = 0; page < pages; page += flags.byteSize()) {
                long count = Math.min(flags.byteSize(), pages - page);
                flags.asSlice(count).fill((byte) 0);
                mincore(from + page * PAGE_BYTES, count * PAGE_BYTES, flags);
                for (long at = 0; at < count; at += Long.BYTES) {
                    resident += Long.bitCount(flags.get(JAVA_LONG, at) & 0x0101_0101_0101_0101L);
                }
            }
        }
        return resident * PAGE_BYTES;
    }

    private static void mincore(long address, long bytes, MemorySegment flags) {
        int status;
        try {
            status = (int) MINCORE.invokeExact(address, bytes, flags.address());
        } catch (Throwable e) {
            throw new LinkageError("mincore", e);
        }
        if (status != 0) {
            throw new IllegalStateException("the kernel cannot tell which pages are resident");
        }
    }

    private static boolean advise(long address, long bytes, int advice) {
        try {
            return (int) MADVISE.invokeExact(address, bytes, advice) == 0;
        } catch (Throwable e) {
            throw new LinkageError("madvise", e);
        }
    }

    private static long pageBytes() {
        try {
            return (int) GETPAGESIZE.invokeExact();
        } catch (Throwable e) {
            throw new LinkageError("getpagesize", e);
        }
    }

    private static MethodHandle function(String name, FunctionDescriptor descriptor) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), descriptor);
    }
}
