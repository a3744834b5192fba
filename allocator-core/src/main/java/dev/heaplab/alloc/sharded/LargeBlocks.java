package dev.heaplab.alloc.sharded;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;
import static dev.heaplab.memory.PageSource.PAGE_SHIFT;

import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.InvalidBlockException;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;

/** Blocks that are runs of whole pages. A table has the length of each at its first page, and 0 elsewhere. */
final class LargeBlocks {
    private static final int TABLE_SHIFT = PAGE_SHIFT - 2;
    /** From here on, a zeroed block skips the page cache: the page source knows which pages are zero already. */
    private static final long LAZY_ZERO_BYTES = 64 * PAGE_BYTES;

    private final PageSource pages;
    private final Memory lengths;

    LargeBlocks(PageSource pages) {
        this.pages = pages;
        this.lengths = pages.shadowTable(TABLE_SHIFT);
    }

    long allocate(long sizeBytes, long alignment, boolean zeroed, Shard shard, Counters counters) {
        long bytes = runBytes(sizeBytes);
        long address;
        if (alignment > PAGE_BYTES || (zeroed && bytes >= LAZY_ZERO_BYTES)) {
            counters.atomics++;
            address = zeroed ? pages.takeZeroed(bytes, alignment) : pages.take(bytes, alignment);
        } else {
            address = shard.takeRun(bytes, counters);
            if (zeroed && address != 0) {
                pages.memory().fill(address, sizeBytes, (byte) 0);
            }
        }
        if (address != 0) {
            setLength(address, bytes);
        }
        return address;
    }

    void free(long address, Shard shard, Counters counters) {
        long bytes = usableSize(address);
        setLength(address, 0);
        shard.giveRun(address, bytes, counters);
    }

    long usableSize(long address) {
        boolean isPage = address % PAGE_BYTES == 0 && address >= pages.start() && address < pages.end();
        long bytes = isPage ? (long) lengths.getInt(address >>> TABLE_SHIFT) << PAGE_SHIFT : 0;
        if (bytes == 0) {
            throw new InvalidBlockException(address);
        }
        return bytes;
    }

    boolean resize(long address, long oldBytes, long sizeBytes, Counters counters) {
        long bytes = runBytes(sizeBytes);
        counters.atomics += bytes == oldBytes ? 0 : 1;
        if (bytes < oldBytes) {
            pages.give(address + bytes, oldBytes - bytes);
        } else if (bytes > oldBytes && !pages.takeAt(address + oldBytes, bytes - oldBytes)) {
            return false;
        }
        setLength(address, bytes);
        return true;
    }

    void clear() {
        lengths.discard(0, lengths.size());
    }

    private void setLength(long address, long bytes) {
        lengths.putInt(address >>> TABLE_SHIFT, (int) (bytes >>> PAGE_SHIFT));
    }

    private static long runBytes(long sizeBytes) {
        return Alignment.up(Math.max(1, sizeBytes), PAGE_BYTES);
    }
}
