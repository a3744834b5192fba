package dev.heaplab.blocks.trial;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.alloc.ThreadAllocator;
import dev.heaplab.blocks.AddressedBlocks;
import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Subject;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Settings;
import java.util.Arrays;
import java.util.OptionalLong;

/** An allocator plugin on a heap of its own. */
final class HeapSubject implements Subject {
    final PageSource pages;
    final Allocator allocator;
    final AllocatorPlugin plugin;

    private final long[] addresses;

    HeapSubject(AllocatorPlugin plugin, PathPlugin path, Settings settings, long heapBytes, int slots) {
        Memory memory = Memory.reserve(heapBytes + PageSource.PAGE_BYTES);
        memory.preferHugePages(0, memory.size());
        this.pages = new PageSource(memory);
        pages.retain(heapBytes); // Like the peers, it keeps what it has touched.
        this.plugin = plugin;
        this.allocator = plugin.create(pages, path, settings);
        this.addresses = new long[slots];
    }

    @Override
    public Blocks attach(Counters counters) {
        return new Handle(addresses, allocator.attach(counters), pages.memory());
    }

    @Override
    public Object table() {
        return addresses;
    }

    @Override
    public boolean reset() {
        allocator.reset();
        Arrays.fill(addresses, 0);
        return true;
    }

    @Override
    public boolean reusesFreedBlocks() {
        return plugin.reusesFreedBlocks();
    }

    @Override
    public OptionalLong peakHeldBytes() {
        return OptionalLong.of(pages.budget().peakBytes());
    }

    @Override
    public long sideTableBytes() {
        return pages.budget().peakSideTableBytes();
    }

    @Override
    public void close() {
        pages.memory().close();
    }

    private static final class Handle extends AddressedBlocks {
        private final ThreadAllocator allocator;
        private final Memory memory;

        Handle(long[] addresses, ThreadAllocator allocator, Memory memory) {
            super(addresses);
            this.allocator = allocator;
            this.memory = memory;
        }

        @Override
        public void allocate(int slot, long sizeBytes) {
            keep(slot, allocator.allocate(sizeBytes), sizeBytes);
        }

        @Override
        public void allocateZeroed(int slot, long sizeBytes) {
            keep(slot, allocator.allocateZeroed(sizeBytes, Allocator.MIN_ALIGNMENT), sizeBytes);
        }

        @Override
        public void allocateAligned(int slot, long sizeBytes, long alignment) {
            keep(slot, allocator.allocate(sizeBytes, alignment), sizeBytes);
        }

        @Override
        public void reallocate(int slot, long sizeBytes) {
            keep(slot, allocator.reallocate(address(slot), sizeBytes, Allocator.MIN_ALIGNMENT), sizeBytes);
        }

        @Override
        public void free(int slot) {
            allocator.free(take(slot));
        }

        @Override
        public long usableSize(int slot) {
            return allocator.usableSize(address(slot));
        }

        @Override
        public void close() {
            allocator.close();
        }

        @Override
        protected byte getByte(long address) {
            return memory.getByte(address);
        }

        @Override
        protected void putByte(long address, byte value) {
            memory.putByte(address, value);
        }

        @Override
        protected void putInt(long address, int value) {
            memory.putInt(address, value);
        }

        @Override
        protected void putLong(long address, long value) {
            memory.putLong(address, value);
        }

        @Override
        protected void fillRange(long address, long bytes, byte value) {
            memory.fill(address, bytes, value);
        }
    }
}
