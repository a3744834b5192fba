package dev.heaplab.blocks.trial;

import dev.heaplab.alloc.Allocator;
import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.Counters;
import dev.heaplab.alloc.PathPlugin;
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

    private final AllocatorPlugin plugin;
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
        return HeapBlocks.of(addresses, allocator.attach(counters), pages.memory());
    }

    @Override
    public Object table() {
        return addresses;
    }

    @Override
    public boolean reset() {
        allocator.reset();
        return true;
    }

    @Override
    public void forget(int fromSlot, int toSlot) {
        Arrays.fill(addresses, fromSlot, toSlot, 0);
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
}
