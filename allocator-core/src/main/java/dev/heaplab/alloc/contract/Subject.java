package dev.heaplab.alloc.contract;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import java.util.ArrayList;
import java.util.List;

/** A fresh allocator under test, its pages, and the shadow of its blocks. */
public record Subject(Allocator allocator, PageSource pages, Shadow shadow) {
    public Memory memory() {
        return pages.memory();
    }

    public ThreadAllocator attach() {
        return allocator.attach(new Counters());
    }

    /** Allocates blocks of one size until there is no room, and records them in the shadow. */
    public List<Long> fill(ThreadAllocator handle, long sizeBytes) {
        return allocate(handle, sizeBytes, Integer.MAX_VALUE);
    }

    /** Allocates this many blocks, or as many as there is room for, and records them in the shadow. */
    public List<Long> allocate(ThreadAllocator handle, long sizeBytes, int count) {
        List<Long> blocks = new ArrayList<>();
        for (long block; blocks.size() < count && (block = shadow.allocate(handle, sizeBytes)) != 0; ) {
            blocks.add(block);
        }
        return blocks;
    }

    public void free(ThreadAllocator handle, List<Long> blocks) {
        blocks.forEach(block -> shadow.free(handle, block));
    }

    public void reset() {
        allocator.reset();
        shadow.clear();
    }

    /** Checks the allocator's own invariants, and every live block against the shadow. */
    public void verify() {
        allocator.verify();
        shadow.verify();
    }
}
