package dev.heaplab.trace;

import java.util.concurrent.ThreadLocalRandom;

/**
 * Gives each key (an address or an id) a small number, its slot, and reuses the slot that was released last. A slot
 * also carries an {@code int} for the caller. Chained hashing with a random multiplier is universal, so no choice of
 * keys makes it slow; the slots do not depend on the multiplier.
 */
final class SlotTable {
    static final int ABSENT = Op.NULL_SLOT;

    private static final int NEARBY_BITS = 12;

    /** A table is kept sparse, for speed, until it has this many buckets; after that, dense, for memory. */
    private static final int SPARSE_BUCKETS = 1 << 24;

    private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

    /** Two words a slot: the key; then the value above the next slot in its bucket, or in the free list. */
    private final PagedLongs entries = new PagedLongs();

    private int[] buckets = new int[1 << NEARBY_BITS];
    private int firstFree = ABSENT;

    SlotTable() {
        entries.add(0);
        entries.add(0);
    }

    /** One more than the highest slot so far. */
    int slots() {
        return entries.size() / 2;
    }

    int find(long key) {
        int slot = firstInBucket(key);
        while (slot != ABSENT && key(slot) != key) {
            slot = next(slot);
        }
        return slot;
    }

    int firstInBucket(long key) {
        return buckets[bucket(key)];
    }

    /** One step of {@link #find}, with no branch to mispredict: this slot if it has the key, or else the next. */
    int stepTowards(long key, int slot) {
        long difference = key(slot) ^ key;
        int differs = (int) ((difference | -difference) >> 63);
        return (next(slot) & differs) | (slot & ~differs);
    }

    /** A slot that has no key yet. */
    int take() {
        int slot = firstFree;
        if (slot != ABSENT) {
            firstFree = next(slot);
            return slot;
        }
        if (slots() > (buckets.length < SPARSE_BUCKETS ? buckets.length / 4 : 2 * buckets.length)) {
            grow();
        }
        entries.add(0);
        entries.add(0);
        return slots() - 1;
    }

    /** Gives an absent key to a slot that has none. */
    void bind(long key, int slot) {
        int bucket = bucket(key);
        entries.set(2 * slot, key);
        setNext(slot, buckets[bucket]);
        buckets[bucket] = slot;
    }

    /** Takes a key from its slot, which stays in use. Returns that slot, or {@link #ABSENT}. */
    int unbind(long key) {
        int bucket = bucket(key);
        int previous = ABSENT;
        for (int slot = buckets[bucket]; slot != ABSENT; slot = next(slot)) {
            if (key(slot) == key) {
                if (previous == ABSENT) {
                    buckets[bucket] = next(slot);
                } else {
                    setNext(previous, next(slot));
                }
                setNext(slot, slot);
                return slot;
            }
            previous = slot;
        }
        return ABSENT;
    }

    /** Offers a slot that has no key for reuse. */
    void release(int slot) {
        setNext(slot, firstFree);
        firstFree = slot;
    }

    int value(int slot) {
        return (int) (entries.get(2 * slot + 1) >> 32);
    }

    void setValue(int slot, int value) {
        entries.set(2 * slot + 1, ((long) value << 32) | next(slot));
    }

    /** Drops the memory. The table cannot be used afterwards. */
    void discard() {
        entries.clear();
        buckets = new int[0];
    }

    private long key(int slot) {
        return entries.get(2 * slot);
    }

    private int next(int slot) {
        return (int) entries.get(2 * slot + 1);
    }

    private void setNext(int slot, int next) {
        entries.set(2 * slot + 1, ((long) value(slot) << 32) | next);
    }

    /** Keys of one 4 KiB page get distinct buckets, and blocks 16 bytes apart adjacent ones, which saves cache misses. */
    private int bucket(long key) {
        int page = (int) (((key >>> NEARBY_BITS) * multiplier) >>> (Long.numberOfLeadingZeros(buckets.length) + 1));
        int nearby = (((int) key >>> 4) & 0xff) | (((int) key & 0xf) << 8);
        return (page + nearby) & (buckets.length - 1);
    }

    /** Runs only while no slot is free. A slot in use that has no key is its own successor. */
    private void grow() {
        buckets = new int[2 * buckets.length];
        for (int slot = ABSENT + 1; slot < slots(); slot++) {
            if (next(slot) != slot) {
                bind(key(slot), slot);
            }
        }
    }
}
