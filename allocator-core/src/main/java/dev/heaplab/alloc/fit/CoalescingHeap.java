package dev.heaplab.alloc.fit;

import static dev.heaplab.alloc.Invariants.check;
import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.Strategy;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;

/**
 * Splits the block that a {@link Fit} chooses, and merges a freed block with its free neighbours at once. A free block
 * has its size at both ends, and a side bitmap marks those ends; so a live block needs no tag, and pages that others
 * hold are never read. A sliver of 8 bytes is in no index, and waits to be merged. Single-threaded, as every strategy
 * is.
 */
public final class CoalescingHeap implements Strategy {
    private static final long GRANULE = 8;
    private static final long TAG_BYTES = 4;
    private static final long GROWTH_BYTES = 4 * PAGE_BYTES;
    /** A free block with this many bytes in whole pages gives them back without waiting for a trim. */
    private static final long RELEASE_BYTES = 8 * PAGE_BYTES;

    private final PageSource pages;
    private final Memory memory;
    private final Fit fit;
    private final Bitmap freeEnds;
    private final long reach;
    private long freeBytes;
    private long liveBytes;
    /** The pages last taken. They may stay while empty, or one block could take and give them over and over. */
    private long latestRun;

    public CoalescingHeap(PageSource pages, Fit fit) {
        this.pages = pages;
        this.memory = pages.memory();
        this.fit = fit;
        this.freeEnds = new Bitmap(pages.shadowTable(6), 0, 3);
        this.reach = FreeLists.reach(pages);
    }

    @Override
    public long allocate(long bytes) {
        long block = fit.find(bytes);
        if (block == 0) {
            block = grow(bytes);
        }
        if (block != 0) {
            carve(block, bytes);
        }
        return block;
    }

    @Override
    public void free(long address, long bytes) {
        liveBytes -= bytes;
        long block = merge(address, bytes);
        long blockBytes = size(block);
        if ((block | blockBytes) % PAGE_BYTES == 0 && (latestRun < block || latestRun >= block + blockBytes)) {
            // Kept, such islands would cut the page source's free runs ever shorter.
            releasePages(block, PAGE_BYTES);
        } else if (blockBytes >= RELEASE_BYTES) {
            releasePages(block, RELEASE_BYTES);
        }
    }

    @Override
    public boolean resize(long address, long oldBytes, long newBytes) {
        if (newBytes < oldBytes) {
            free(address + newBytes, oldBytes - newBytes);
            return true;
        }
        long end = address + oldBytes;
        long freeEnd = end + freeBytesAt(end);
        long missingBytes = address + newBytes - freeEnd;
        if (missingBytes > 0 && (freeEnd % PAGE_BYTES != 0 || extend(freeEnd, missingBytes) == 0)) {
            return false;
        }
        carve(end, newBytes - oldBytes);
        return true;
    }

    @Override
    public void trim() {
        fit.forEachWithPage(block -> releasePages(block, PAGE_BYTES));
    }

    @Override
    public void verify() {
        fit.forEach(0, block -> {
            check(pages.holds(block, GRANULE) && freeEnds.get(block), "a listed block is marked free", block);
            long bytes = size(block);
            check(pages.holds(block, bytes), "a free block lies in held pages", block);
            check(freeBytesBefore(block + bytes) == bytes, "a free block's two tags agree", block);
            check(freeBytesBefore(block) + freeBytesAt(block + bytes) == 0, "free neighbours are merged", block);
        });
        check(freeBytes + liveBytes == pages.heldBytes(), "every held byte is live or free", pages.start());
    }

    /** A free block of at least this size with new pages in it, or else any that fits, or 0. */
    private long grow(long bytes) {
        long runBytes = Alignment.up(Math.max(bytes, GROWTH_BYTES), PAGE_BYTES);
        long run = pages.take(runBytes);
        if (run != 0 && run + runBytes <= reach) {
            latestRun = run;
            return merge(run, runBytes);
        }
        if (run != 0) {
            pages.give(run, runBytes);
        }
        long block = fit.findAny(bytes);
        return block != 0 ? block : bridgeGap(bytes);
    }

    /** Looks for free pages that are enough together with the free blocks on both sides of them. */
    private long bridgeGap(long bytes) {
        for (long from = pages.nextFree(pages.start()); from < reach; ) {
            long to = pages.nextTaken(from);
            long before = freeBytesBefore(from);
            long after = freeBytesAt(to);
            long block = 0;
            if (before + (to - from) + after >= bytes) {
                block = extend(from, Math.min(to - from, bytes - before));
                long tailBytes = Alignment.up(bytes - after, PAGE_BYTES);
                if (block == 0 && after > before && tailBytes <= to - from) {
                    block = extend(to - tailBytes, tailBytes);
                }
            }
            if (block != 0) {
                return block;
            }
            from = pages.nextFree(to);
        }
        return 0;
    }

    /** Takes the pages at an address, and returns the free block that they become part of, or 0. */
    private long extend(long address, long bytes) {
        long runBytes = Alignment.up(bytes, PAGE_BYTES);
        return address + runBytes <= reach && pages.takeAt(address, runBytes) ? merge(address, runBytes) : 0;
    }

    private void carve(long block, long bytes) {
        long blockBytes = size(block);
        long restBytes = blockBytes - bytes;
        liveBytes += bytes;
        if (restBytes < MIN_BLOCK_BYTES) {
            remove(block, blockBytes);
            add(block + bytes, restBytes);
        } else {
            fit.split(block, blockBytes, block + bytes, restBytes);
            freeEnds.clear(block);
            tag(block + bytes, restBytes);
            freeBytes -= bytes;
        }
    }

    private long merge(long address, long bytes) {
        long before = freeBytesBefore(address);
        long after = freeBytesAt(address + bytes);
        long block = address - before;
        remove(block, before);
        remove(address + bytes, after);
        add(block, before + bytes + after);
        return block;
    }

    private void releasePages(long block, long minBytes) {
        long end = block + size(block);
        long from = Alignment.up(block, PAGE_BYTES);
        long to = Alignment.down(end, PAGE_BYTES);
        if (to - from >= minBytes) {
            remove(block, end - block);
            add(block, from - block);
            add(to, end - to);
            pages.give(from, to - from);
        }
    }

    private void add(long block, long bytes) {
        if (bytes > 0) {
            tag(block, bytes);
            freeEnds.set(block + bytes - GRANULE);
            freeBytes += bytes;
            if (bytes >= MIN_BLOCK_BYTES) {
                fit.add(block, bytes);
            }
        }
    }

    private void remove(long block, long bytes) {
        if (bytes > 0) {
            if (bytes >= MIN_BLOCK_BYTES) {
                fit.remove(block, bytes);
            }
            freeEnds.clear(block);
            freeEnds.clear(block + bytes - GRANULE);
            freeBytes -= bytes;
        }
    }

    private void tag(long block, long bytes) {
        FreeLists.writeTag(memory, block, bytes);
        FreeLists.writeTag(memory, block + bytes - TAG_BYTES, bytes);
        freeEnds.set(block);
    }

    private long size(long block) {
        return FreeLists.readTag(memory, block);
    }

    private long freeBytesAt(long boundary) {
        return freeEnds.get(boundary) ? size(boundary) : 0;
    }

    private long freeBytesBefore(long boundary) {
        return freeEnds.get(boundary - GRANULE) ? FreeLists.readTag(memory, boundary - TAG_BYTES) : 0;
    }
}
