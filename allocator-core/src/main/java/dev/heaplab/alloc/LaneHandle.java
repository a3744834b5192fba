package dev.heaplab.alloc;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;

/**
 * A handle of a {@link LaneAllocator}. The word before a live block holds its usable size, XORed with the product of
 * its address and a random key. Any other word, a copied header too, decodes to an impossible size.
 */
final class LaneHandle extends AbstractThreadAllocator {
    private static final long HEADER_BYTES = 8;
    /** Set in a header that alignment moved: the word before it then holds the start of the lane's block. */
    private static final long PADDED = 1;

    private final LaneAllocator allocator;
    private final Counters counters;
    private BlockLane.Source source;
    private BlockLane lane;
    private long key;
    private boolean closed;

    LaneHandle(LaneAllocator allocator, Memory memory, Counters counters, BlockLane.Source source, long key) {
        super(memory);
        this.allocator = allocator;
        this.counters = counters;
        this.source = source;
        this.lane = source.attach(counters);
        this.key = key;
    }

    void restart(BlockLane.Source newSource, long newKey) {
        source = newSource;
        lane = newSource.attach(counters);
        key = newKey;
    }

    @Override
    public long allocate(long sizeBytes) {
        if (!isPossible(sizeBytes)) {
            return 0;
        }
        long bytes = blockBytes(sizeBytes);
        long block = lane().allocate(bytes);
        return block == 0 ? 0 : seal(block + HEADER_BYTES, bytes - HEADER_BYTES);
    }

    @Override
    public long allocate(long sizeBytes, long alignment) {
        Alignment.requirePowerOfTwo(alignment);
        if (alignment <= Allocator.MIN_ALIGNMENT) {
            return allocate(sizeBytes);
        }
        if (!isPossible(sizeBytes) || !isPossible(alignment)) {
            return 0;
        }
        long bytes = blockBytes(Math.max(1, sizeBytes) + alignment - HEADER_BYTES);
        long block = lane().allocate(bytes);
        if (block == 0) {
            return 0;
        }
        long address = Alignment.up(block + HEADER_BYTES, alignment);
        if (address == block + HEADER_BYTES) {
            return seal(address, bytes - HEADER_BYTES);
        }
        memory.putLong(address - 2 * HEADER_BYTES, block);
        return seal(address, (block + bytes - address) | PADDED);
    }

    @Override
    public void free(long address) {
        if (address != 0) {
            BlockLane open = lane();
            long header = header(address);
            long block = blockOf(address, header);
            memory.putLong(address - HEADER_BYTES, 0);
            open.free(block, address + (header & ~PADDED) - block);
        }
    }

    @Override
    public long usableSize(long address) {
        return header(address) & ~PADDED;
    }

    @Override
    protected boolean resize(long address, long usableBytes, long sizeBytes) {
        long header = header(address);
        long block = blockOf(address, header);
        long oldBytes = address + usableBytes - block;
        long newBytes = blockBytes(address - block - HEADER_BYTES + Math.max(1, sizeBytes));
        if (newBytes != oldBytes && !lane().resize(block, oldBytes, newBytes)) {
            return false;
        }
        seal(address, (block + newBytes - address) | (header & PADDED));
        return true;
    }

    @Override
    public void flush() {
        lane().flush();
    }

    @Override
    public void close() {
        closed = true;
        if (allocator.detach(this) && !memory.isClosed()) {
            lane.close();
        }
    }

    private BlockLane lane() {
        if (closed) {
            throw new IllegalStateException("this handle is closed");
        }
        return lane;
    }

    private long blockBytes(long sizeBytes) {
        return source.blockBytes(Alignment.up(Math.max(1, sizeBytes), Allocator.MIN_ALIGNMENT) + HEADER_BYTES);
    }

    private long seal(long address, long header) {
        memory.putLong(address - HEADER_BYTES, header ^ (address * key));
        return address;
    }

    private long header(long address) {
        if (address >= HEADER_BYTES && address < memory.size() && address % Allocator.MIN_ALIGNMENT == 0) {
            long header = memory.getLong(address - HEADER_BYTES) ^ (address * key);
            if (header > PADDED && (header & ~PADDED) <= memory.size() - address && (header & 6) == 0) {
                return header;
            }
        }
        throw new InvalidBlockException(address);
    }

    private long blockOf(long address, long header) {
        return (header & PADDED) == 0 ? address - HEADER_BYTES : memory.getLong(address - 2 * HEADER_BYTES);
    }
}
