package dev.heaplab.alloc.sharded;

import dev.heaplab.alloc.InvalidBlockException;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.StrayAddressException;

/**
 * The layout of the table that stands in for block headers: 16 bits for each 16 bytes of heap, zero unless a live small
 * block starts there. From the top: the low 4 bits of its address, a 5-bit tag of the shard that allocated it, and its
 * class. So one load tells a free whether the address is valid, whether the block is local, and where to put it.
 *
 * <p>Shards share tags once there are more than 31. That is harmless: a cache may hold any block, and sends each to the
 * owner of its slab when it spills.
 */
final class BlockStates {
    static final int TABLE_SHIFT = 3;

    private static final int TAG_SHIFT = 7;
    private static final int TAGS = 31;
    private static final int ADDRESS_SHIFT = 12;

    private BlockStates() {}

    /** Never 0. A tag plus a class is a label. */
    static int tagOf(int shardIndex) {
        return (1 + shardIndex % TAGS) << TAG_SHIFT;
    }

    static void markLive(Memory table, long address, int label) {
        table.putShort(offset(address), (short) (label | ((int) address << ADDRESS_SHIFT)));
    }

    static void markFree(Memory table, long address) {
        table.putShort(offset(address), (short) 0);
    }

    /** The label of the block at any address; it fails {@link #isLive} where there is none. */
    static int label(Memory table, long address) {
        try {
            return (char) (table.getShort(offset(address)) ^ ((int) address << ADDRESS_SHIFT));
        } catch (StrayAddressException _) {
            throw new InvalidBlockException(address);
        }
    }

    static boolean isLive(int label) {
        return label >= 1 << TAG_SHIFT && label < 1 << ADDRESS_SHIFT;
    }

    static int sizeClass(int label) {
        return label & ((1 << TAG_SHIFT) - 1);
    }

    private static long offset(long address) {
        return (address >>> TABLE_SHIFT) & -2;
    }
}
