package dev.heaplab.alloc.contract;

import static dev.heaplab.verdict.ContractViolation.require;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A plain-Java model of the live blocks. It makes each call, checks the result, and fills the block with a pattern that
 * it checks again later, and with poison just before it is freed. No probe sees those accesses. Thread-safe: the calls
 * themselves run outside its lock.
 */
public final class Shadow {
    /** A large block has the pattern this far in from each end, and at this stride between. */
    private static final long DENSE_BYTES = 256;

    private static final long SPARSE_STRIDE_BYTES = 1021;

    private static final byte POISON = (byte) 0xDB;
    private static final int SHOWN_BLOCKS = 10;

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
        if (address != 0) {
            checkHeld(address, sizeBytes);
            ByteBuffer bytes = view(address, sizeBytes);
            int offset = bytes.mismatch(ByteBuffer.allocate(bytes.capacity()));
            if (offset >= 0) {
                require(false, "a zeroed block is zero", "0x%x + %d holds 0x%02x", address, offset, bytes.get(offset));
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
        Block block = retire(address);
        ByteBuffer bytes = view(address, block.usableBytes);
        for (long offset = 0; offset < block.usableBytes; offset = block.offsetAfter(offset)) {
            bytes.put((int) offset, POISON);
        }
        handle.free(address);
    }

    public synchronized boolean isLive(long address) {
        return live.containsKey(address);
    }

    synchronized int liveCount() {
        return live.size();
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
        require(address % leastAlignment == 0, "a block is aligned", "0x%x is not, to %d", address, leastAlignment);
        require(
                usableBytes >= sizeBytes,
                "a block is as large as was asked",
                "that at 0x%x has %d bytes, not %d",
                address,
                usableBytes,
                sizeBytes);
        checkHeld(address, usableBytes);
        Block block = record(address, sizeBytes, usableBytes);
        ByteBuffer bytes = view(address, usableBytes);
        for (long offset = 0; offset < usableBytes; offset = block.offsetAfter(offset)) {
            bytes.put((int) offset, block.patternAt(offset));
        }
        return address;
    }

    synchronized long sizeBytes(long address) {
        return Objects.requireNonNull(live.get(address)).sizeBytes;
    }

    /** The lowest live blocks with the word before each and their first. */
    List<String> describe() {
        List<String> lines = new ArrayList<>();
        synchronized (this) {
            lines.add("live blocks: " + live.size());
            live.values().stream().limit(SHOWN_BLOCKS).map(this::describe).forEach(lines::add);
        }
        return lines;
    }

    private String describe(Block block) {
        ByteBuffer words = view(block.address - Long.BYTES, Long.BYTES + Math.min(Long.BYTES, block.usableBytes));
        return "0x%x to 0x%x, for %d bytes: %016x | %s"
                .formatted(
                        block.address,
                        block.end(),
                        block.sizeBytes,
                        words.getLong(),
                        words.remaining() < Long.BYTES ? "" : "%016x".formatted(words.getLong()));
    }

    synchronized void clear() {
        live.clear();
    }

    synchronized void verify() {
        for (Block block : live.values()) {
            checkHeld(block.address, block.usableBytes);
            checkPattern(block, block.address, block.usableBytes);
        }
    }

    private synchronized Block record(long address, long sizeBytes, long usableBytes) {
        Block block = new Block(address, sizeBytes, usableBytes, ++serial << 32);
        Map.Entry<Long, Block> last = live.lowerEntry(block.end());
        if (last != null && last.getValue().end() > address) {
            require(
                    false,
                    "blocks never overlap",
                    "the new 0x%x to 0x%x overlaps the live 0x%x to 0x%x",
                    address,
                    block.end(),
                    last.getKey(),
                    last.getValue().end());
        }
        live.put(address, block);
        return block;
    }

    private synchronized Block retire(long address) {
        Block block = live.get(address);
        if (block == null) {
            throw new IllegalArgumentException("the shadow has no block at 0x%x".formatted(address));
        }
        checkPattern(block, address, block.usableBytes);
        live.remove(address);
        return block;
    }

    private void checkHeld(long address, long bytes) {
        if (!pages.holds(address, Math.max(1, bytes))) {
            require(false, "a live block lies in held pages", "the %d bytes at 0x%x do not", bytes, address);
        }
    }

    private void checkPattern(Block block, long address, long lengthBytes) {
        ByteBuffer bytes = view(address, lengthBytes);
        for (long offset = 0; offset < lengthBytes; offset = block.offsetAfter(offset)) {
            if (bytes.get((int) offset) != block.patternAt(offset)) {
                require(
                        false,
                        "a block keeps its contents",
                        "0x%x + %d held 0x%02x, and now holds 0x%02x",
                        address,
                        offset,
                        block.patternAt(offset),
                        bytes.get((int) offset));
            }
        }
    }

    private ByteBuffer view(long address, long bytes) {
        return memory.view(address, Math.toIntExact(bytes));
    }
}
