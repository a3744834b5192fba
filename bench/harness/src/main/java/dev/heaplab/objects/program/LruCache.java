package dev.heaplab.objects.program;

/**
 * A cache that serves requests for random keys, of which it holds half. A miss replaces the entry that was used least
 * recently. Requests are due at even intervals, and each is timed from when it was due, so a pause counts against every
 * request that it delays. Each shard is a hash table of its own, and belongs to one thread.
 */
public abstract class LruCache extends Program {
    /** From {@link #lookUp}; no value ends in it. */
    protected static final long MISS = 0;

    /** Under 8-byte headers and 32-bit references: a value of 60 longs on average, an entry and its bucket. */
    private static final int MEAN_ENTRY_BYTES = 16 + 60 * Long.BYTES + 32 + 4;

    /** A {@code rate} of 0 lets each request follow the last at once. */
    public record Size(long liveBytes, int requests, int rate, int shards) {}

    private final Size size;
    private final Share share;
    private final int capacity;
    private long nextRequest;

    protected LruCache(Size size, Share share) {
        this.size = size;
        this.share = share;
        this.capacity = (int) Math.ceilDiv(size.liveBytes(), (long) MEAN_ENTRY_BYTES * size.shards());
    }

    /** A key's bucket is its remainder. */
    protected abstract void newShard(int shard, int buckets);

    /** Makes the key's entry the newest and returns its value's last element, or else {@link #MISS}. */
    protected abstract long lookUp(int shard, int key);

    protected abstract void removeOldest(int shard);

    /** Adds the newest entry, with an array of longs that ends in {@code last}. */
    protected abstract void add(int shard, int key, int length, long last);

    /** Lets a moment pass. */
    protected abstract void idle();

    @Override
    public final void setUp() {
        for (int shard = share.thread(); shard < size.shards(); shard += share.threads()) {
            newShard(shard, capacity);
            for (int key = 0; key < capacity; key++) {
                load(shard, 2 * key + (int) (content(shard, key) >>> 63));
            }
        }
    }

    @Override
    public final long run() {
        double interval = size.rate() == 0 ? 0 : 1e9 / size.rate();
        long start = System.nanoTime();
        long now = start;
        long sum = 0;
        for (long first = 0; first < size.requests(); first += size.shards()) {
            for (int shard = share.thread(); shard < size.shards(); shard += share.threads()) {
                long due = size.rate() == 0 ? now : start + (long) ((first + shard) * interval);
                while (now - due < 0) {
                    idle();
                    now = System.nanoTime();
                }
                sum += serve(shard, share.random(nextRequest + shard, 2 * capacity));
                now = System.nanoTime();
                share.latencies().accept(now - due);
            }
            nextRequest += size.shards();
        }
        return sum;
    }

    private long serve(int shard, int key) {
        long found = lookUp(shard, key);
        if (found != MISS) {
            return expect(content(shard, key), found, "a cached value");
        }
        removeOldest(shard);
        load(shard, key);
        return 0;
    }

    /** Of eight values, seven have 1 to 31 longs, and one has 241 to 495. */
    private void load(int shard, int key) {
        long content = content(shard, key);
        int draw = (int) (content >>> 8 & 0xffff);
        add(shard, key, (content & 14) == 0 ? 241 + draw % 255 : 1 + draw % 31, content);
    }

    private long content(int shard, int key) {
        return share.random(-1 - ((long) key * size.shards() + shard)) | 1;
    }

    @SuppressWarnings("NullAway") // Null ends a bucket's chain.
    public static final class Plain extends LruCache {
        private static final class Entry {
            int key;
            long[] value;
            Entry next;
            Entry older = this;
            Entry newer = this;
        }

        private final Entry[][] tables;
        /** Each closes a ring of entries: the one that is older than it is the newest. */
        private final Entry[] anchors;

        public Plain(Size size, Share share) {
            super(size, share);
            tables = new Entry[size.shards()][];
            anchors = new Entry[size.shards()];
        }

        @Override
        protected void newShard(int shard, int buckets) {
            tables[shard] = new Entry[buckets];
            anchors[shard] = new Entry();
        }

        @Override
        protected long lookUp(int shard, int key) {
            Entry[] table = tables[shard];
            for (Entry entry = table[key % table.length]; entry != null; entry = entry.next) {
                if (entry.key == key) {
                    leaveRing(entry);
                    enterRing(anchors[shard], entry);
                    return entry.value[entry.value.length - 1];
                }
            }
            return MISS;
        }

        @Override
        protected void removeOldest(int shard) {
            Entry oldest = anchors[shard].newer;
            leaveRing(oldest);
            Entry[] table = tables[shard];
            int bucket = oldest.key % table.length;
            Entry before = table[bucket];
            if (before == oldest) {
                table[bucket] = oldest.next;
                return;
            }
            while (before.next != oldest) {
                before = before.next;
            }
            before.next = oldest.next;
        }

        @Override
        protected void add(int shard, int key, int length, long last) {
            long[] value = new long[length];
            value[length - 1] = last;
            Entry[] table = tables[shard];
            Entry entry = new Entry();
            entry.key = key;
            entry.value = value;
            entry.next = table[key % table.length];
            table[key % table.length] = entry;
            enterRing(anchors[shard], entry);
        }

        @Override
        protected void idle() {
            Thread.onSpinWait();
        }

        private static void leaveRing(Entry entry) {
            entry.older.newer = entry.newer;
            entry.newer.older = entry.older;
        }

        private static void enterRing(Entry anchor, Entry entry) {
            Entry newest = anchor.older;
            entry.older = newest;
            entry.newer = anchor;
            newest.newer = entry;
            anchor.older = entry;
        }
    }
}
