package dev.heaplab.gc.space;

import static dev.heaplab.gc.trace.MarkBitmap.SPAN_BYTES;
import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.gc.trace.Extent;
import dev.heaplab.gc.trace.MarkBitmap;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.ConfigurationException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Objects in the blocks of any allocator plugin, which stays opaque: the space has its own bitmap of where objects start.
 * After marking, {@link #condemn} notes the dead ones in a second bitmap, and any thread can then sweep them while others
 * allocate. A compaction leaves its survivors in a prefix that the allocator does not know, whose pages are given back as
 * they die.
 */
public final class FreeListSpace {
    private static final long SWEEP_CHUNK_BYTES = 32 * 1024;

    private final PageSource pages;
    private final Allocator allocator;
    private final Bitmap starts;
    private final Bitmap dead;
    private final Set<Handle> handles = ConcurrentHashMap.newKeySet();
    /** Live bytes at the last marking, and what closed handles have allocated since. */
    private final AtomicLong settledBytes = new AtomicLong();

    private final AtomicLong sweepCursor = new AtomicLong();
    private volatile long sweepEnd;
    /** The pages that hold the survivors of the last compaction. */
    private final PageSource prefix;

    public FreeListSpace(HeapContext heap) {
        if (!heap.allocator().reusesFreedBlocks()) {
            throw new ConfigurationException("A sweeping collector needs a free list, and the allocator "
                    + heap.allocator().name() + " reuses nothing that is freed. Choose another --allocator.");
        }
        pages = heap.pages().lease();
        prefix = pages.lease();
        allocator = heap.allocator().create(pages, heap.path(), heap.settings());
        starts = heap.sideBitmap(ObjectModel.REF_SHIFT);
        dead = heap.sideBitmap(ObjectModel.REF_SHIFT);
    }

    /** One thread's way to allocate and to sweep. */
    public final class Handle implements BumpLane {
        private final ThreadAllocator blocks;
        private long allocatedBytes;
        /** Bits for one word of {@link #starts} that are not set yet, so that neighbours share an atomic update. */
        private long pendingStarts;

        private long pendingSpan;

        private Handle(Counters counters) {
            blocks = allocator.attach(counters);
        }

        /** Sweeps for as long as there is no room and something to sweep. */
        @Override
        public long allocate(long sizeBytes) {
            long address = blocks.allocate(sizeBytes);
            if (address == 0) {
                address = sweepFor(sizeBytes);
            }
            if (address != 0) {
                if (Alignment.down(address, SPAN_BYTES) != pendingSpan) {
                    publishStarts();
                    pendingSpan = Alignment.down(address, SPAN_BYTES);
                }
                pendingStarts |= 1L << (address >>> ObjectModel.REF_SHIFT);
                allocatedBytes += sizeBytes;
            }
            return address;
        }

        /** Frees the dead objects of the next chunk, and returns how many they were; or -1 if all is swept. */
        public int sweep() {
            long chunk = isSwept() ? Long.MAX_VALUE : sweepCursor.getAndAdd(SWEEP_CHUNK_BYTES);
            if (chunk >= sweepEnd) {
                return -1;
            }
            int freed = 0;
            for (long span = chunk; span < Math.min(sweepEnd, chunk + SWEEP_CHUNK_BYTES); span += SPAN_BYTES) {
                long bits = dead.word(span);
                if (bits != 0) {
                    dead.setWord(span, 0);
                    freed += Long.bitCount(bits);
                    free(span, bits);
                }
            }
            return freed;
        }

        /** Sweeps all that is left, and returns this handle's cache. */
        public void finishSweeping() {
            while (!isSwept()) {
                sweep();
            }
            retire();
        }

        @Override
        public void retire() {
            publishStarts();
            blocks.flush();
        }

        @Override
        public void close() {
            publishStarts();
            blocks.close();
            settledBytes.addAndGet(allocatedBytes);
            handles.remove(this);
        }

        private void publishStarts() {
            if (pendingStarts != 0) {
                starts.orAtomically(pendingSpan, pendingStarts);
                pendingStarts = 0;
            }
        }

        private void free(long span, long bits) {
            for (long rest = bits; rest != 0; rest &= rest - 1) {
                blocks.free(span + (long) Long.numberOfTrailingZeros(rest) * Long.BYTES);
            }
        }

        private long sweepFor(long sizeBytes) {
            for (int freed = sweep(); freed >= 0; freed = sweep()) {
                long address = freed > 0 ? blocks.allocate(sizeBytes) : 0;
                if (address != 0) {
                    return address;
                }
            }
            return 0;
        }
    }

    /** Thread-safe. */
    public Handle attach(Counters counters) {
        Handle handle = new Handle(counters);
        handles.add(handle);
        return handle;
    }

    /** Thread-safe. */
    public boolean isSwept() {
        return sweepCursor.get() >= sweepEnd;
    }

    /** From the start of the heap's range to the end of the highest page that the space holds. */
    public Extent extent() {
        return new Extent(pages.start(), pages.heldEnd());
    }

    public long usedBytes() {
        return settledBytes.get()
                + handles.stream().mapToLong(handle -> handle.allocatedBytes).sum();
    }

    public boolean contains(long address) {
        return starts.get(address) || prefix.holds(address, Long.BYTES);
    }

    /** Keeps the space below a page-aligned address. */
    public void endAt(long address) {
        pages.ceiling(address);
    }

    /** Makes the unmarked objects the work of {@link Handle#sweep}, and clears the marks. Mutators are stopped. */
    public void condemn(MarkBitmap marks) {
        Extent extent = extent();
        long liveWords = 0;
        for (long span = extent.start(); span < extent.end(); span += SPAN_BYTES) {
            long marked = marks.bits().word(span);
            long unmarked = starts.word(span) & ~marked;
            liveWords += Long.bitCount(marked);
            if (unmarked != 0) {
                starts.setWord(span, starts.word(span) & marked);
                dead.setWord(span, dead.word(span) | unmarked);
            }
        }
        freeDeadPrefixPages(marks.bits());
        marks.clear(extent);
        settle(liveWords * Long.BYTES);
        sweepCursor.set(extent.start());
        sweepEnd = extent.end();
    }

    /** Sweeps to the end in a pause, and gathers what that freed from every handle. */
    public void sweepNow() {
        try (Handle sweeper = attach(new Counters())) {
            sweeper.finishSweeping();
            handles.forEach(Handle::retire);
        }
    }

    /** Gives back every page, before a compaction overwrites the allocator's own data. Mutators are stopped. */
    public void abandon() {
        Extent extent = extent();
        starts.clearRange(extent.start(), extent.end());
        dead.clearRange(extent.start(), Math.max(extent.end(), sweepEnd));
        sweepEnd = 0;
        allocator.reset();
        prefix.reset();
    }

    /** After {@link #abandon} and a compaction: holds the pages of the survivors below {@code top}. */
    public void restartAt(long top) {
        pages.ceiling(pages.end());
        if (top > pages.start() && !prefix.takeAt(pages.start(), top - pages.start())) {
            throw new IllegalStateException("the pages below 0x%x are held by another space".formatted(top));
        }
        settle(top - pages.start());
    }

    /** Checks the allocator's own invariants. */
    public void verify() {
        allocator.verify();
    }

    private void settle(long liveBytes) {
        settledBytes.set(liveBytes);
        for (Handle handle : handles) {
            handle.allocatedBytes = 0;
        }
    }

    private void freeDeadPrefixPages(Bitmap marks) {
        long end = prefix.heldEnd();
        for (long page = pages.start(); page < end; page += PAGE_BYTES) {
            long nextLive = Alignment.down(marks.nextSet(page, end), PAGE_BYTES);
            if (nextLive > page) {
                prefix.giveAll(page, nextLive);
                page = nextLive;
            }
        }
    }
}
