package dev.heaplab.memory;

import static dev.heaplab.memory.MemoryProbe.Access.ATOMIC_UPDATE;
import static dev.heaplab.memory.MemoryProbe.Access.ORDERED_READ;
import static dev.heaplab.memory.MemoryProbe.Access.ORDERED_WRITE;
import static dev.heaplab.memory.MemoryProbe.Access.READ;
import static dev.heaplab.memory.MemoryProbe.Access.WRITE;
import static java.lang.ref.Reference.reachabilityFence;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Off-heap bytes in native byte order, addressed by {@code long} offsets from 0. An access outside them throws {@link
 * StrayAddressException}. Plain accesses may be unaligned and promise no ordering between threads; ordered and atomic
 * ones must be aligned to their width.
 *
 * <p>This is a record because the JIT trusts a record's fields: reached from a constant, an access compiles to one
 * comparison and one move. Create one with {@link #reserve} or {@link #of}.
 */
@SuppressWarnings("ReachabilityFenceUsage") // An access that throws has touched nothing, so it needs no fence.
public record Memory(long base, long size, Mapping mapping) implements AutoCloseable {
    public static final long HUGE_PAGE_BYTES = 2L << 20;
    public static final long MAX_BYTES = 1L << 42;

    /** From here on {@link #fill} calls the C library, whose wide and streaming stores repay the call. */
    private static final long MEMSET_BYTES = 1024;

    /** The whole address space. Being a constant of the global scope, it adds no check to ours. */
    @SuppressWarnings("restricted")
    private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final VarHandle BYTE = ValueLayout.JAVA_BYTE.varHandle();
    private static final VarHandle SHORT = ValueLayout.JAVA_SHORT_UNALIGNED.varHandle();
    private static final VarHandle INT = ValueLayout.JAVA_INT_UNALIGNED.varHandle();
    private static final VarHandle LONG = ValueLayout.JAVA_LONG_UNALIGNED.varHandle();
    private static final VarHandle ATOMIC_INT = ValueLayout.JAVA_INT.varHandle();
    private static final VarHandle ATOMIC_LONG = ValueLayout.JAVA_LONG.varHandle();

    /** The JIT folds a call site's target, and recompiles when it changes: at the first probe in this process. */
    private static final MethodHandle NEVER_PROBED = MethodHandles.constant(boolean.class, false);

    private static final MutableCallSite PROBING = new MutableCallSite(NEVER_PROBED);

    public Memory {
        if (base != mapping.segment.address() || size != mapping.segment.byteSize()) {
            throw new IllegalArgumentException("a Memory covers exactly its mapping; use reserve() or of()");
        }
    }

    /** Reserves zeroed address space, which takes physical memory only as it is touched. */
    public static Memory reserve(long sizeBytes) {
        if (sizeBytes < 0 || sizeBytes > MAX_BYTES) {
            throw new IllegalArgumentException("a Memory holds 0 to " + MAX_BYTES + " bytes, not " + sizeBytes);
        }
        return over(Mapping.reserve(sizeBytes));
    }

    /**
     * Uses the remaining bytes of a direct buffer, such as a mapped file, as they are, and keeps the buffer reachable.
     * If the buffer belongs to an {@link java.lang.foreign.Arena}, that must stay open while this memory is in use.
     */
    public static Memory of(ByteBuffer buffer) {
        return over(Mapping.of(buffer));
    }

    private static Memory over(Mapping mapping) {
        return new Memory(mapping.segment.address(), mapping.segment.byteSize(), mapping);
    }

    public byte getByte(long address) {
        byte value = (byte) BYTE.get(ALL, locate(READ, address, Byte.BYTES));
        reachabilityFence(this);
        return value;
    }

    public void putByte(long address, byte value) {
        BYTE.set(ALL, locate(WRITE, address, Byte.BYTES), value);
        reachabilityFence(this);
    }

    public short getShort(long address) {
        short value = (short) SHORT.get(ALL, locate(READ, address, Short.BYTES));
        reachabilityFence(this);
        return value;
    }

    public void putShort(long address, short value) {
        SHORT.set(ALL, locate(WRITE, address, Short.BYTES), value);
        reachabilityFence(this);
    }

    public int getInt(long address) {
        int value = (int) INT.get(ALL, locate(READ, address, Integer.BYTES));
        reachabilityFence(this);
        return value;
    }

    public void putInt(long address, int value) {
        INT.set(ALL, locate(WRITE, address, Integer.BYTES), value);
        reachabilityFence(this);
    }

    public long getLong(long address) {
        long value = (long) LONG.get(ALL, locate(READ, address, Long.BYTES));
        reachabilityFence(this);
        return value;
    }

    public void putLong(long address, long value) {
        LONG.set(ALL, locate(WRITE, address, Long.BYTES), value);
        reachabilityFence(this);
    }

    public int getIntVolatile(long address) {
        int value = (int) ATOMIC_INT.getVolatile(ALL, locate(ORDERED_READ, address, Integer.BYTES));
        reachabilityFence(this);
        return value;
    }

    public void putIntRelease(long address, int value) {
        ATOMIC_INT.setRelease(ALL, locate(ORDERED_WRITE, address, Integer.BYTES), value);
        reachabilityFence(this);
    }

    public boolean compareAndSetInt(long address, int expected, int value) {
        boolean set = ATOMIC_INT.compareAndSet(ALL, locate(ATOMIC_UPDATE, address, Integer.BYTES), expected, value);
        reachabilityFence(this);
        return set;
    }

    public long getLongVolatile(long address) {
        long value = (long) ATOMIC_LONG.getVolatile(ALL, locate(ORDERED_READ, address, Long.BYTES));
        reachabilityFence(this);
        return value;
    }

    public void putLongRelease(long address, long value) {
        ATOMIC_LONG.setRelease(ALL, locate(ORDERED_WRITE, address, Long.BYTES), value);
        reachabilityFence(this);
    }

    public boolean compareAndSetLong(long address, long expected, long value) {
        boolean set = ATOMIC_LONG.compareAndSet(ALL, locate(ATOMIC_UPDATE, address, Long.BYTES), expected, value);
        reachabilityFence(this);
        return set;
    }

    public long getAndAddLong(long address, long delta) {
        long before = (long) ATOMIC_LONG.getAndAdd(ALL, locate(ATOMIC_UPDATE, address, Long.BYTES), delta);
        reachabilityFence(this);
        return before;
    }

    public long getAndBitwiseOrLong(long address, long mask) {
        long before = (long) ATOMIC_LONG.getAndBitwiseOr(ALL, locate(ATOMIC_UPDATE, address, Long.BYTES), mask);
        reachabilityFence(this);
        return before;
    }

    public long getAndBitwiseAndLong(long address, long mask) {
        long before = (long) ATOMIC_LONG.getAndBitwiseAnd(ALL, locate(ATOMIC_UPDATE, address, Long.BYTES), mask);
        reachabilityFence(this);
        return before;
    }

    public void fill(long address, long bytes, byte value) {
        fillAt(locateRange(WRITE, address, bytes), bytes, value);
        reachabilityFence(this);
    }

    /** Fills writable native memory of the global scope, such as another allocator's, as fast as {@link #fill}. */
    public static void fill(MemorySegment segment, byte value) {
        if (!segment.isNative() || segment.isReadOnly() || !segment.scope().equals(ALL.scope())) {
            throw new IllegalArgumentException("not writable native memory of the global scope");
        }
        fillAt(segment.address(), segment.byteSize(), value);
    }

    private static void fillAt(long start, long bytes, byte value) {
        if (bytes < MEMSET_BYTES) {
            ALL.asSlice(start, bytes).fill(value);
        } else {
            VirtualMemory.fill(start, bytes, value);
        }
    }

    /** Copies as if through a temporary buffer, so the ranges may overlap. */
    public void copy(long from, long to, long bytes) {
        MemorySegment.copy(ALL, locateRange(READ, from, bytes), ALL, locateRange(WRITE, to, bytes), bytes);
        reachabilityFence(this);
    }

    /** Writes a word and zeroes the rest of a few whole words, under one check. For a constant length, that is no loop. */
    public void putLongAndZeros(long address, long value, int bytes) {
        long start = locate(WRITE, address, wholeWords(bytes));
        LONG.set(ALL, start, value);
        zeroWords(start, wholeWords(bytes));
        reachabilityFence(this);
    }

    /** The same bytes as a buffer in native order, without copying. The probe does not see accesses through it. */
    public ByteBuffer view(long address, int bytes) {
        requireOpen();
        checkRange(address, bytes);
        return mapping.segment.asSlice(address, bytes).asByteBuffer().order(ByteOrder.nativeOrder());
    }

    /** Zeroes a range, and gives its whole pages back to the operating system if this memory was reserved. */
    public void discard(long address, long bytes) {
        checkRange(address, bytes);
        long from = mapping.anonymous ? Alignment.up(address, VirtualMemory.PAGE_BYTES) : 0;
        long to = mapping.anonymous ? Alignment.down(address + bytes, VirtualMemory.PAGE_BYTES) : 0;
        if (from < to && VirtualMemory.discard(base + from, to - from)) {
            mapping.segment.asSlice(address, from - address).fill((byte) 0);
            mapping.segment.asSlice(to, address + bytes - to).fill((byte) 0);
        } else {
            mapping.segment.asSlice(address, bytes).fill((byte) 0);
        }
    }

    /** Asks for transparent huge pages under a range. Each then commits 2 MiB at its first touch. */
    public void preferHugePages(long address, long bytes) {
        checkRange(address, bytes);
        long from = Alignment.up(address, HUGE_PAGE_BYTES);
        long to = Alignment.down(address + bytes, HUGE_PAGE_BYTES);
        if (mapping.anonymous && from < to) {
            VirtualMemory.preferHugePages(base + from, to - from);
        }
        reachabilityFence(this);
    }

    /** The bytes of this memory's pages that are resident, as the kernel reports them. */
    public long residentBytes() {
        return residentBytes(0, size);
    }

    /** As {@link #residentBytes()}, for the pages under a range. */
    public long residentBytes(long address, long bytes) {
        checkRange(address, bytes);
        long resident = VirtualMemory.residentBytes(base + address, bytes);
        reachabilityFence(this);
        return resident;
    }

    /** Sets or removes the probe. Until a process sets its first, accesses pay nothing for this feature. */
    public void probe(@Nullable MemoryProbe probe) {
        mapping.probe = probe;
        if (probe != null && !isProbing()) {
            PROBING.setTarget(MethodHandles.constant(boolean.class, true));
            MutableCallSite.syncAll(new MutableCallSite[] {PROBING});
        }
    }

    /** Throws {@link StrayAddressException} unless the whole range lies in this memory. */
    public void checkRange(long address, long bytes) {
        if ((address | bytes) < 0 || bytes > size - address) {
            throw new StrayAddressException(address, bytes, size);
        }
    }

    public boolean isClosed() {
        return mapping.closed;
    }

    public void requireOpen() {
        if (mapping.closed) {
            throw new IllegalStateException("this memory is closed");
        }
    }

    /**
     * Drops the pages of a reserved memory; a caller's buffer keeps its contents. A late access is harmless, because
     * the range stays mapped while this object or a view is reachable.
     */
    @Override
    public void close() {
        mapping.closed = true;
        if (mapping.anonymous) {
            VirtualMemory.discard(base, size);
        }
        reachabilityFence(this);
    }

    private static int wholeWords(int bytes) {
        return Math.max(Long.BYTES, bytes & -Long.BYTES);
    }

    private static void zeroWords(long start, int bytes) {
        for (int offset = Long.BYTES; offset < bytes; offset += Long.BYTES) {
            LONG.set(ALL, start + offset, 0L);
        }
    }

    private long locate(MemoryProbe.Access access, long address, int bytes) {
        if (isProbing()) {
            report(access, address, bytes);
        }
        return base + checkIndex(address, bytes);
    }

    /** {@code Objects.checkIndex} is an intrinsic, from which the JIT learns that the segment's own check must pass. */
    private long checkIndex(long address, int bytes) {
        try {
            return Objects.checkIndex(address, size - bytes + 1);
        } catch (IndexOutOfBoundsException _) {
            throw new StrayAddressException(address, bytes, size);
        }
    }

    private long locateRange(MemoryProbe.Access access, long address, long bytes) {
        if (isProbing()) {
            report(access, address, bytes);
        }
        checkRange(address, bytes);
        return base + address;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isProbing() {
        return PROBING.getTarget() != NEVER_PROBED;
    }

    private void report(MemoryProbe.Access access, long address, long bytes) {
        MemoryProbe probe = mapping.probe;
        if (probe != null) {
            probe.before(access, address, bytes);
        }
    }
}
