package dev.heaplab.alloc.strategy;

import static dev.heaplab.memory.PageSource.PAGE_BYTES;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.BlockLane;
import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.LaneAllocator;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Moves one pointer, and reuses nothing until a reset. Its state is one word, so paths share the pointer itself. */
public final class Bump implements AllocatorPlugin {
    private static final long MIN_GROWTH_BYTES = 16 * PAGE_BYTES;
    private static final int GROWTH_FRACTION = 16;

    @Override
    public String description() {
        return "moves one pointer; frees nothing until a reset";
    }

    @Override
    public boolean reusesFreedBlocks() {
        return false;
    }

    @Override
    public Allocator create(PageSource pages, PathPlugin path, Settings settings) {
        return new LaneAllocator(pages, lease -> {
            long capacityBytes =
                    Math.min(lease.end() - lease.start(), lease.budget().limitBytes());
            BumpLane.Source lanes =
                    path.share(new BumpRegion(capacityBytes, (region, bytes) -> grow(lease, region, bytes)), settings);
            return counters -> {
                BumpBuffer buffer = new BumpBuffer();
                return new Lane(buffer, lanes.attach(buffer, counters));
            };
        });
    }

    private static boolean grow(PageSource pages, BumpRegion region, long bytes) {
        long ampleBytes = Math.max(bytes, Math.max(MIN_GROWTH_BYTES, pages.heldBytes() / GROWTH_FRACTION));
        long missingBytes = bytes - (region.limit() - region.cursor());
        return extend(pages, region, ampleBytes)
                || extend(pages, region, Math.max(1, missingBytes))
                || move(pages, region, ampleBytes)
                || move(pages, region, bytes);
    }

    private static boolean extend(PageSource pages, BumpRegion region, long bytes) {
        boolean taken = pages.takeAt(region.limit(), bytes);
        if (taken) {
            region.extendTo(region.limit() + Alignment.up(bytes, PAGE_BYTES));
        }
        return taken;
    }

    private static boolean move(PageSource pages, BumpRegion region, long bytes) {
        long run = pages.take(bytes);
        if (run != 0) {
            region.moveTo(run, run + Alignment.up(bytes, PAGE_BYTES));
        }
        return run != 0;
    }

    private record Lane(BumpBuffer buffer, BumpLane lane) implements BlockLane {
        @Override
        public long allocate(long bytes) {
            long address = buffer.allocate(bytes);
            return address != 0 ? address : lane.allocate(bytes);
        }

        @Override
        public void free(long address, long bytes) {}

        @Override
        public boolean resize(long address, long oldBytes, long newBytes) {
            return newBytes <= oldBytes;
        }

        @Override
        public void flush() {
            lane.retire();
        }

        @Override
        public void close() {
            lane.close();
        }
    }
}
