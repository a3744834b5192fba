package dev.heaplab.alloc;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;
import java.nio.ByteBuffer;

/**
 * The calls of a handle that follow from the others: zeroing, reallocation and buffers. One thread at a time uses it.
 */
public abstract class AbstractThreadAllocator implements ThreadAllocator {
    protected final Memory memory;

    protected AbstractThreadAllocator(Memory memory) {
        this.memory = memory;
    }

    /** Makes a live block of {@code usableBytes} hold {@code sizeBytes} where it is, or returns false. */
    protected abstract boolean resize(long address, long usableBytes, long sizeBytes);

    @Override
    public long allocateZeroed(long sizeBytes, long alignment) {
        long address = allocate(sizeBytes, alignment);
        if (address != 0) {
            memory.fill(address, Alignment.up(sizeBytes, Long.BYTES), (byte) 0);
        }
        return address;
    }

    @Override
    public long reallocate(long address, long sizeBytes, long alignment) {
        if (address == 0) {
            return allocate(sizeBytes, alignment);
        }
        Alignment.requirePowerOfTwo(alignment);
        long usableBytes = usableSize(address);
        boolean mayStay = (address & (alignment - 1)) == 0 && isPossible(sizeBytes);
        if (mayStay && resize(address, usableBytes, sizeBytes)) {
            return address;
        }
        long moved = allocate(sizeBytes, alignment);
        if (moved == 0) {
            return mayStay && sizeBytes <= usableBytes ? address : 0;
        }
        memory.copy(address, moved, Math.min(usableBytes, sizeBytes));
        free(address);
        return moved;
    }

    @Override
    public final ByteBuffer buffer(long address) {
        long bytes = usableSize(address);
        if (bytes > Integer.MAX_VALUE - Long.BYTES) {
            throw new IllegalArgumentException(
                    "the block at 0x%x is too large for a ByteBuffer; view parts of its Memory".formatted(address));
        }
        return memory.view(address, (int) bytes);
    }

    /** Whether a size is small enough to round up without wrapping. A negative one is an error. */
    protected final boolean isPossible(long sizeBytes) {
        if (sizeBytes < 0) {
            throw new IllegalArgumentException("a block cannot have " + sizeBytes + " bytes");
        }
        return sizeBytes <= memory.size();
    }
}
