package dev.heaplab.blocks.trial;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.blocks.BrokenBlock;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where every live block is and what it must hold, kept apart from the allocator. Thread-safe. */
final class ShadowHeap {
    /** A block whose first byte is {@code first}, and whose other requested bytes are all {@code rest}. */
    static final class Block {
        final long address;
        final long sizeBytes;
        final long usableBytes;
        byte first;
        byte rest;

        Block(long address, long sizeBytes, long usableBytes) {
            this.address = address;
            this.sizeBytes = sizeBytes;
            this.usableBytes = usableBytes;
        }

        /** Even an empty block has an address of its own. */
        long extentBytes() {
            return Math.max(1, usableBytes);
        }
    }

    /** The block in each slot. */
    static final class Slots {
        private final @Nullable Block[] blocks;

        Slots(int count) {
            blocks = new Block[count];
        }

        Block get(int slot) {
            return Objects.requireNonNull(blocks[slot], "the workload used an empty slot");
        }

        void set(int slot, @Nullable Block block) {
            blocks[slot] = block;
        }

        void swap(int one, int other) {
            Block block = blocks[one];
            blocks[one] = blocks[other];
            blocks[other] = block;
        }

        void clear() {
            Arrays.fill(blocks, null);
        }
    }

    private final PageSource pages;
    private final Memory memory;
    private final TreeMap<Long, Block> byAddress = new TreeMap<>();

    ShadowHeap(PageSource pages) {
        this.pages = pages;
        this.memory = pages.memory();
    }

    /** Checks where a new block lies, and records it. */
    synchronized void add(Block block, long alignment) {
        long required = Math.max(alignment, Allocator.MIN_ALIGNMENT);
        if (block.address % required != 0) {
            throw new BrokenBlock(block.address, "is not aligned to " + required);
        }
        if (block.usableBytes < block.sizeBytes) {
            throw new BrokenBlock(
                    block.address,
                    "has %d usable bytes for a request of %d".formatted(block.usableBytes, block.sizeBytes));
        }
        checkHeld(block);
        Map.Entry<Long, Block> below = byAddress.lowerEntry(block.address + block.extentBytes());
        if (below != null && below.getKey() + below.getValue().extentBytes() > block.address) {
            throw new BrokenBlock(block.address, "overlaps the live block at 0x%x".formatted(below.getKey()));
        }
        byAddress.put(block.address, block);
    }

    /** Checks a block's contents, and forgets it. */
    Block remove(Block block) {
        checkContents(block, block.sizeBytes, "was overwritten while live");
        synchronized (this) {
            byAddress.remove(block.address);
        }
        return block;
    }

    /** Fills a new block with a byte that is never 0. */
    void paint(Block block) {
        block.first = block.rest = (byte) (block.address / Allocator.MIN_ALIGNMENT % 255 + 1);
        memory.fill(block.address, block.sizeBytes, block.rest);
    }

    void checkZeroed(Block block) {
        checkContents(block, block.sizeBytes, "was not zeroed");
    }

    /** Checks that a reallocated block has the contents of the old one, and paints the part that is new. */
    void inherit(Block block, Block old) {
        long keptBytes = Math.min(block.sizeBytes, old.sizeBytes);
        block.first = keptBytes == 0 ? old.rest : old.first;
        block.rest = old.rest;
        checkContents(block, keptBytes, "lost its contents when reallocated");
        memory.fill(block.address + keptBytes, block.sizeBytes - keptBytes, block.rest);
    }

    synchronized void checkAll() {
        for (Block block : byAddress.values()) {
            checkHeld(block);
            checkContents(block, block.sizeBytes, "was overwritten while live");
        }
    }

    synchronized int liveBlocks() {
        return byAddress.size();
    }

    synchronized void clear() {
        byAddress.clear();
    }

    private void checkHeld(Block block) {
        if (!pages.holds(block.address, block.extentBytes())) {
            throw new BrokenBlock(block.address, "lies outside the pages that the allocator holds");
        }
    }

    private void checkContents(Block block, long bytes, String fault) {
        long word = (block.rest & 0xFFL) * 0x0101_0101_0101_0101L;
        for (long offset = 0; offset < bytes; ) {
            if (offset > 0 && bytes - offset >= Long.BYTES && memory.getLong(block.address + offset) == word) {
                offset += Long.BYTES;
            } else if (memory.getByte(block.address + offset) == (offset == 0 ? block.first : block.rest)) {
                offset++;
            } else {
                throw new BrokenBlock(block.address, "%s (byte %d of %d)".formatted(fault, offset, block.sizeBytes));
            }
        }
    }
}
