package dev.heaplab.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The mutable side of a {@link Memory}: what keeps its bytes mapped, whether it is closed, and its probe. The range is
 * unmapped only when the mapping and all views of it are unreachable, so no access can fault.
 */
public final class Mapping {
    final MemorySegment segment;
    /** Whether the pages are our own anonymous ones, which the kernel can take back. */
    final boolean anonymous;

    volatile boolean closed;
    volatile @Nullable MemoryProbe probe;

    private Mapping(MemorySegment segment, boolean anonymous) {
        this.segment = segment;
        this.anonymous = anonymous;
    }

    @SuppressWarnings("restricted")
    static Mapping reserve(long sizeBytes) {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new UnsupportedOperationException("heaplab reserves memory with Linux system calls; run it on Linux");
        }
        long mappedBytes = sizeBytes + Memory.HUGE_PAGE_BYTES;
        long start = mapOrThrow(mappedBytes);
        MemorySegment mapped = MemorySegment.ofAddress(start)
                .reinterpret(mappedBytes, Arena.ofAuto(), _ -> VirtualMemory.unmap(start, mappedBytes));
        return new Mapping(mapped.asSlice(Alignment.up(start, Memory.HUGE_PAGE_BYTES) - start, sizeBytes), true);
    }

    static Mapping of(ByteBuffer buffer) {
        if (!buffer.isDirect() || buffer.isReadOnly()) {
            throw new IllegalArgumentException("a Memory needs a direct, writable ByteBuffer");
        }
        MemorySegment segment = MemorySegment.ofBuffer(buffer);
        if (segment.address() % Long.BYTES != 0) {
            throw new IllegalArgumentException("the buffer's position must be 8-byte aligned; use alignedSlice(8)");
        }
        return new Mapping(segment, false);
    }

    private static long mapOrThrow(long bytes) {
        long start = VirtualMemory.map(bytes);
        // Closed memories keep their address space until the host collector finds them unreachable.
        for (int attempt = 0; start == VirtualMemory.FAILED && attempt < 3; attempt++) {
            System.gc();
            LockSupport.parkNanos(20_000_000);
            start = VirtualMemory.map(bytes);
        }
        if (start == VirtualMemory.FAILED) {
            throw new OutOfMemoryError("cannot reserve " + bytes + " bytes of address space; see ulimit -v");
        }
        return start;
    }
}
