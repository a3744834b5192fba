package dev.heaplab.blocks.peer;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.heaplab.blocks.AddressedBlocks;
import dev.heaplab.memory.Memory;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** Blocks at the process's own addresses, reached the cheapest way that Java has. */
abstract class RawBlocks extends AddressedBlocks {
    @SuppressWarnings("restricted")
    private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final VarHandle BYTE = JAVA_BYTE.varHandle();
    private static final VarHandle INT = JAVA_INT_UNALIGNED.varHandle();
    private static final VarHandle LONG = JAVA_LONG_UNALIGNED.varHandle();

    RawBlocks(long[] addresses) {
        super(addresses);
    }

    @Override
    protected final byte getByte(long address) {
        return (byte) BYTE.get(ALL, address);
    }

    @Override
    protected final void putByte(long address, byte value) {
        BYTE.set(ALL, address, value);
    }

    @Override
    protected final void putInt(long address, int value) {
        INT.set(ALL, address, value);
    }

    @Override
    protected final void putLong(long address, long value) {
        LONG.set(ALL, address, value);
    }

    /** As {@link Memory#fill} does it, so that writing to a block costs every subject the same. */
    @Override
    protected final void fillRange(long address, long bytes, byte value) {
        Memory.fill(ALL.asSlice(address, bytes), value);
    }

    /** A peer learns of a thread's end from the thread itself. */
    @Override
    public final void close() {}
}
