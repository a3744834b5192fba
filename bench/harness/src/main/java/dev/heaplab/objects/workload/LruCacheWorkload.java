package dev.heaplab.objects.workload;

import static dev.heaplab.heap.Heap.NULL;
import static dev.heaplab.layout.Kind.INT;
import static dev.heaplab.layout.Kind.LONG;
import static dev.heaplab.layout.Kind.REF;
import static dev.heaplab.plugin.Sizes.GIB;
import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;

import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Field;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.Mutator;
import dev.heaplab.heap.ObjectType;
import dev.heaplab.objects.HeapPrograms;
import dev.heaplab.objects.ObjectWorkload;
import dev.heaplab.objects.program.LruCache;
import dev.heaplab.objects.program.Share;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.lang.invoke.MethodHandles;
import java.util.List;

/** Old-generation churn, and the latency that it gives requests. */
public final class LruCacheWorkload extends ObjectWorkload<LruCache.Size> {
    private static final Parameter<Long> LIVE =
            Parameter.size("live", 32 * MIB, KIB, 16 * GIB, "bytes in the cache, under the compact layout");
    private static final Parameter<Integer> REQUESTS =
            Parameter.count("requests", 150_000, 1, Integer.MAX_VALUE, "in an iteration");
    private static final Parameter<Integer> RATE =
            Parameter.count("rate", 500_000, 0, 1_000_000_000, "requests due in a second; 0 for no schedule");

    public LruCacheWorkload() {
        super("lru-cache", "a hash table with steady replacement, on a schedule", LruCache.Plain::new, OnHeap.class);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(LIVE, REQUESTS, RATE, Shards.COUNT);
    }

    @Override
    protected LruCache.Size size(Settings settings, int threads) {
        return new LruCache.Size(
                settings.get(LIVE), settings.get(REQUESTS), settings.get(RATE), Shards.count(settings, threads));
    }

    @Override
    protected long ampleHeapBytes(LruCache.Size size) {
        return 3 * size.liveBytes();
    }

    static final class OnHeap extends LruCache {
        private static final Heap HEAP = HeapPrograms.heapOf(MethodHandles.lookup());
        private static final ObjectType ENTRY = HEAP.defineType(
                "Entry",
                INT.field("key"),
                REF.field("value"),
                REF.field("next"),
                REF.field("older"),
                REF.field("newer"));
        private static final Field KEY = ENTRY.field("key");
        private static final Field VALUE = ENTRY.field("value");
        private static final Field NEXT = ENTRY.field("next");
        private static final Field OLDER = ENTRY.field("older");
        private static final Field NEWER = ENTRY.field("newer");
        private static final ArrayType LONGS = HEAP.arrayType(LONG);
        private static final ArrayType TABLE = HEAP.defineArrayType("Entry[]", REF);

        private final Mutator mutator;
        private final long tables;
        private final long anchors;

        OnHeap(Size size, Share share, Mutator mutator) {
            super(size, share);
            this.mutator = mutator;
            this.tables = HEAP.pushFrame(mutator, size.shards());
            this.anchors = HEAP.pushFrame(mutator, size.shards());
        }

        @Override
        protected void newShard(int shard, int buckets) {
            HEAP.setSlot(tables, shard, TABLE.allocate(mutator, buckets));
            int anchor = ENTRY.allocate(mutator);
            OLDER.setRef(mutator, anchor, anchor);
            NEWER.setRef(mutator, anchor, anchor);
            HEAP.setSlot(anchors, shard, anchor);
        }

        @Override
        protected long lookUp(int shard, int key) {
            mutator.safepoint();
            int table = HEAP.getSlot(tables, shard);
            int entry = TABLE.getRef(mutator, table, key % TABLE.length(table));
            for (; entry != NULL; entry = NEXT.getRef(mutator, entry)) {
                if (KEY.getInt(entry) == key) {
                    leaveRing(entry);
                    enterRing(HEAP.getSlot(anchors, shard), entry);
                    int value = VALUE.getRef(mutator, entry);
                    return LONGS.getLong(value, LONGS.length(value) - 1);
                }
            }
            return MISS;
        }

        @Override
        protected void removeOldest(int shard) {
            int oldest = NEWER.getRef(mutator, HEAP.getSlot(anchors, shard));
            leaveRing(oldest);
            int table = HEAP.getSlot(tables, shard);
            int bucket = KEY.getInt(oldest) % TABLE.length(table);
            int before = TABLE.getRef(mutator, table, bucket);
            if (before == oldest) {
                TABLE.setRef(mutator, table, bucket, NEXT.getRef(mutator, oldest));
                return;
            }
            while (NEXT.getRef(mutator, before) != oldest) {
                before = NEXT.getRef(mutator, before);
            }
            NEXT.setRef(mutator, before, NEXT.getRef(mutator, oldest));
        }

        @Override
        protected void add(int shard, int key, int length, long last) {
            long value = HEAP.pushRef(mutator, LONGS.allocate(mutator, length));
            LONGS.setLong(HEAP.getSlot(value, 0), length - 1, last);
            int entry = ENTRY.allocate(mutator);
            KEY.setInt(entry, key);
            VALUE.setRef(mutator, entry, HEAP.getSlot(value, 0));
            HEAP.popFrame(mutator, value);
            int table = HEAP.getSlot(tables, shard);
            int bucket = key % TABLE.length(table);
            NEXT.setRef(mutator, entry, TABLE.getRef(mutator, table, bucket));
            TABLE.setRef(mutator, table, bucket, entry);
            enterRing(HEAP.getSlot(anchors, shard), entry);
        }

        @Override
        protected void idle() {
            mutator.safepoint();
            Thread.onSpinWait();
        }

        private void leaveRing(int entry) {
            int older = OLDER.getRef(mutator, entry);
            int newer = NEWER.getRef(mutator, entry);
            NEWER.setRef(mutator, older, newer);
            OLDER.setRef(mutator, newer, older);
        }

        private void enterRing(int anchor, int entry) {
            int newest = OLDER.getRef(mutator, anchor);
            OLDER.setRef(mutator, entry, newest);
            NEWER.setRef(mutator, entry, anchor);
            NEWER.setRef(mutator, newest, entry);
            OLDER.setRef(mutator, anchor, entry);
        }
    }
}
