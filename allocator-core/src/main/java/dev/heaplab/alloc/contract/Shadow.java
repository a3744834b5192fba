package dev.heaplab.alloc.contract;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A plain-Java model of the live blocks. It makes each call, checks the result, and fills the block with a pattern that
 * it checks again later. Thread-safe: the calls themselves run outside its lock.
 */
public final class Shadow {
    /** A large block has the pattern this far in from each end, and at this stride between. */
    private static final long DENSE_BYTES = 256;

    private static final long SPARSE_STRIDE_BYTES = 1021;

    private record Block(long address, long sizeBytes, long usableBytes, long seed) {
        long end() {
            return address + Math.max(1, usableBytes);
        }

        byte patternAt(long offset) {
            return (byte) (((seed + offset) * 0x9E3779B97F4A7C15L) >>> 56);
        }

        long offsetAfter(long offset) {
            long tail = usableBytes - DENSE_BYTES;
            return offset < DENSE_BYTES || offset >= tail ? offset + 1 : Math.min(tail, offset + SPARSE_STRIDE_BYTES);
        }
    }

    private final PageSource pages;
    private final Memory memory;
    private final NavigableMap<Long, Block> live = new TreeMap<>();
    private long serial;

    Shadow(PageSource pages) {
        this.pages = pages;
        this.memory = pages.memory();
    }

    public long allocate(ThreadAllocator handle, long sizeBytes) {
        return admit(handle, handle.allocate(sizeBytes), sizeBytes, Allocator.MIN_ALIGNMENT);
    }

    public long allocate(ThreadAllocator handle, long sizeBytes, long alignment) {
        return admit(handle, handle.allocate(sizeBytes, alignment), sizeBytes, alignment);
    }

    public long allocateZeroed(ThreadAllocator handle, long sizeBytes, long alignment) {
        long address = handle.allocateZeroed(sizeBytes, alignment);
        for (long offset = 0; address != 0 && offset < sizeBytes; offset++) {
            if (memory.getByte(address + offset) != 0) {
                Expect.that(false, "the zeroed block at 0x%x is zero at offset %d", address, offset);
            }
        }
        return admit(handle, address, sizeBytes, alignment);
    }

    /** Reallocates a live block. */
    public long reallocate(ThreadAllocator handle, long address, long sizeBytes, long alignment) {
        Block old = retire(address);
        long moved = handle.reallocate(address, sizeBytes, alignment);
        if (moved == 0) {
            checkPattern(old, address, old.usableBytes);
            admit(handle, address, old.sizeBytes, Allocator.MIN_ALIGNMENT);
        } else {
            checkPattern(old, moved, Math.min(old.sizeBytes, sizeBytes));
        }
        return admit(handle, moved, sizeBytes, alignment);
    }

    public void free(ThreadAllocator handle, long address) {
        retire(address);
        handle.free(address);
    }

    public synchronized boolean isLive(long address) {
        return live.containsKey(address);
    }

    /** In address order. */
    public synchronized List<Long> liveBlocks() {
        return List.copyOf(live.keySet());
    }

    /** Records and checks the result of a call that returns a block, and passes it on. */
    long admit(ThreadAllocator handle, long address, long sizeBytes, long alignment) {
        if (address == 0) {
            return 0;
        }
        long usableBytes = handle.usableSize(address);
        long leastAlignment = Math.max(alignment, Allocator.MIN_ALIGNMENT);
        Expect.that(address % leastAlignment == 0, "the block at 0x%x is aligned to %d", address, leastAlignment);
        Expect.that(
                usableBytes >= sizeBytes, "the block at 0x%x holds %d bytes, not %d", address, sizeBytes, usableBytes);
        Block block = record(address, sizeBytes, usableBytes);
        checkHeld(block);
        for (long offset = 0; offset < usableBytes; offset = block.offsetAfter(offset)) {
            memory.putByte(address + offset, block.patternAt(offset));
        }
        return address;
    }

    synchronized void clear() {
        live.clear();
    }

    synchronized void verify() {
        for (Block block : live.values()) {
            checkHeld(block);
            checkPattern(block, block.address, block.usableBytes);
        }
    }

    private synchronized Block record(long address, long sizeBytes, long usableBytes) {
        Block block = new Block(address, sizeBytes, usableBytes, ++serial << 32);
        Map.Entry<Long, Block> last = live.lowerEntry(block.end());
        if (last != null && last.getValue().end() > address) {
            Expect.that(false, "blocks never overlap, but those at 0x%x and 0x%x do", address, last.getKey());
        }
        live.put(address, block);
        return block;
    }

    private synchronized Block retire(long address) {
        Block block = live.remove(address);
        if (block == null) {
            throw new IllegalArgumentException("the shadow has no block at 0x%x".formatted(address));
        }
        checkPattern(block, address, block.usableBytes);
        return block;
    }

    private void checkHeld(Block block) {
        boolean held = pages.holds(block.address, block.end() - block.address);
        Expect.that(held, "the live block at 0x%x lies in pages held from the page source", block.address);
    }

    private void checkPattern(Block block, long address, long bytes) {
        for (long offset = 0; offset < bytes; offset = block.offsetAfter(offset)) {
            if (memory.getByte(address + offset) != block.patternAt(offset)) {
                Expect.that(false, "the block at 0x%x keeps its contents, but lost offset %d", address, offset);
            }
        }
    }
}
