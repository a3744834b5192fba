package dev.heaplab.blocks.peer;

import dev.heaplab.blocks.Exhausted;
import dev.heaplab.memory.Alignment;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A block is a direct buffer. It is written at its address, as every other subject's is, not through its accessors. */
final class NettyBlocks extends RawBlocks {
    private static final VarHandle BUFFER = MethodHandles.arrayElementVarHandle(ByteBuf[].class);

    private final ByteBufAllocator allocator;
    private final @Nullable ByteBuf[] buffers;

    NettyBlocks(ByteBufAllocator allocator, long[] addresses, @Nullable ByteBuf[] buffers) {
        super(addresses);
        this.allocator = allocator;
        this.buffers = buffers;
    }

    @Override
    public void allocate(int slot, long sizeBytes) {
        try {
            store(slot, allocator.directBuffer(capacity(sizeBytes)));
        } catch (OutOfMemoryError _) {
            throw new Exhausted(sizeBytes);
        }
    }

    @Override
    public void allocateZeroed(int slot, long sizeBytes) {
        allocate(slot, sizeBytes);
        fillRange(address(slot), sizeBytes, (byte) 0);
    }

    /** Netty has no aligned request, so this asks for enough to hold an aligned block. */
    @Override
    public void allocateAligned(int slot, long sizeBytes, long alignment) {
        allocate(slot, capacity(sizeBytes) + alignment - 1);
        keep(slot, Alignment.up(address(slot), alignment), sizeBytes);
    }

    @Override
    public void reallocate(int slot, long sizeBytes) {
        ByteBuf buffer = buffer(slot);
        long padding = address(slot) - buffer.memoryAddress();
        try {
            buffer.capacity(capacity(capacity(sizeBytes) + padding));
        } catch (OutOfMemoryError _) {
            throw new Exhausted(sizeBytes);
        }
        keep(slot, buffer.memoryAddress() + padding, sizeBytes);
    }

    @Override
    public void free(int slot) {
        if (take(slot) != 0) {
            buffer(slot).release();
            buffers[slot] = null;
        }
    }

    @Override
    public void move(int from, int to) {
        buffers[to] = buffers[from];
        buffers[from] = null;
        super.move(from, to);
    }

    /** The buffer is what is swapped, so the address in a shared slot says no more than that it is taken. */
    @Override
    public void exchange(int own, int shared) {
        store(own, (ByteBuf) BUFFER.getAndSet(buffers, shared, buffers[own]));
    }

    @Override
    public long usableSize(int slot) {
        return buffer(slot).maxFastWritableBytes();
    }

    private ByteBuf buffer(int slot) {
        return Objects.requireNonNull(buffers[slot]);
    }

    private void store(int slot, ByteBuf buffer) {
        buffers[slot] = buffer;
        keep(slot, buffer.memoryAddress(), 0);
    }

    /** At least 1, since an empty buffer may have no address. */
    private static int capacity(long sizeBytes) {
        if (sizeBytes > Integer.MAX_VALUE) {
            throw new Exhausted(sizeBytes);
        }
        return (int) Math.max(1, sizeBytes);
    }
}
