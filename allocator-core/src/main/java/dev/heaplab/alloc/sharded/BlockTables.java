package dev.heaplab.alloc.sharded;

import static dev.heaplab.memory.PageSource.PAGE_SHIFT;

import dev.heaplab.alloc.InvalidBlockException;
import dev.heaplab.alloc.slab.SizeClasses;
import dev.heaplab.alloc.slab.Slab;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.memory.StrayAddressException;

/**
 * The tables that stand in for block headers: all that the fast paths read but a thread's own stacks.
 *
 * @param tags a byte for each 8 of the heap: {@link #NOT_LIVE}, or where a live small block starts, the tag of the shard
 *     that allocated it
 * @param pageClasses the class of each page of a slab. Being small, it stays cached where the tags do not.
 * @param sizeClasses the class of the sizes from 1, at index {@code (size - 1) / 8}, and last the number of classes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record BlockTables(Memory tags, Memory pageClasses, byte[] sizeClasses) {
    static final int NOT_LIVE = 0;

    private static final int GRANULE_SHIFT = 3;

    static BlockTables of(PageSource pages, SizeClasses classes) {
        byte[] sizeClasses = new byte[classes.maxBytes() / 8 + 1];
        for (int index = 0; index < sizeClasses.length - 1; index++) {
            sizeClasses[index] = (byte) classes.classOf(8L * index + 1);
        }
        sizeClasses[sizeClasses.length - 1] = (byte) classes.count();
        return new BlockTables(
                pages.shadowTable(GRANULE_SHIFT), pages.sideTable((pages.end() >>> PAGE_SHIFT) + 1), sizeClasses);
    }

    /**
     * Shards share tags once there are more than 127. That is harmless: a cache may hold any block, and sends each to the
     * owner of its slab when it spills.
     */
    static int tagOfShard(int index) {
        return 1 + index % Byte.MAX_VALUE;
    }

    /** The class of a size; or the number of classes, for a size that is not from 1 to the largest class. */
    int classOfSize(long sizeBytes) {
        return sizeClasses[(int) Math.min((sizeBytes - 1) >>> GRANULE_SHIFT, sizeClasses.length - 1)];
    }

    /** The class of a block in a slab. */
    int classAt(long block) {
        return pageClasses.getByte(block >>> PAGE_SHIFT);
    }

    /** The tag at any address. The rotation takes a misaligned one out of the table, so one comparison checks both. */
    int tagAt(long address) {
        try {
            return tags.getByte(Long.rotateRight(address, GRANULE_SHIFT));
        } catch (StrayAddressException _) {
            throw new InvalidBlockException(address);
        }
    }

    void markLive(long block, int tag) {
        tags.putByte(block >>> GRANULE_SHIFT, (byte) tag);
    }

    void markFree(long block) {
        tags.putByte(Long.rotateRight(block, GRANULE_SHIFT), (byte) NOT_LIVE);
    }

    /** Notes the class of a new slab. Other threads read the same cache line, so an entry that is right is left alone. */
    void add(Slab slab) {
        for (long page = slab.start() >>> PAGE_SHIFT; slab.contains(page << PAGE_SHIFT); page++) {
            if (pageClasses.getByte(page) != slab.sizeClass()) {
                pageClasses.putByte(page, (byte) slab.sizeClass());
            }
        }
    }

    void markAllFree(Slab slab) {
        tags.fill(slab.start() >>> GRANULE_SHIFT, slab.bytes() >>> GRANULE_SHIFT, (byte) NOT_LIVE);
    }
}
