package outsider;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.BlockLane;
import dev.heaplab.alloc.LaneAllocator;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;

/** Threads bump one Java field with no atomic operation. It lies outside heaplab's packages, as a user's would. */
public final class RacyBump implements AllocatorPlugin {
    @Override
    public boolean takesPath() {
        return false;
    }

    @Override
    public boolean reusesFreedBlocks() {
        return false;
    }

    @Override
    public Allocator create(PageSource source, PathPlugin path, Settings settings) {
        return new LaneAllocator(source, pages -> {
            BlockLane lane = new Lane(pages);
            return _ -> lane;
        });
    }

    private static final class Lane implements BlockLane {
        private final long limit;
        private volatile long cursor;

        Lane(PageSource pages) {
            cursor = pages.take(pages.end() - pages.start());
            limit = cursor == 0 ? 0 : pages.end();
        }

        @Override
        public long allocate(long bytes) {
            long block = cursor;
            if (bytes > limit - block) {
                return 0;
            }
            cursor = block + bytes;
            return block;
        }

        @Override
        public void free(long address, long bytes) {}

        @Override
        public boolean resize(long address, long oldBytes, long newBytes) {
            return false;
        }

        @Override
        public void flush() {}
    }
}
