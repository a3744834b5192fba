package dev.heaplab.alloc;

import dev.heaplab.memory.PageSource;
import dev.heaplab.plugin.Plugin;
import dev.heaplab.plugin.Settings;

/** An allocator that can be chosen by name, for benchmarks, for traces, and under a sweeping collector. */
public interface AllocatorPlugin extends Plugin {
    /**
     * Creates an allocator whose blocks all lie in pages that it takes from {@code pages}. Others may hold pages of the
     * same source, and its budget may change.
     *
     * @param path how threads share the allocator; unused unless {@link #takesPath()}
     */
    Allocator create(PageSource pages, PathPlugin path, Settings settings);

    /** False for an allocator that is concurrent by design. */
    default boolean takesPath() {
        return true;
    }

    /** False for an allocator that makes freed bytes available again only on reset. */
    default boolean reusesFreedBlocks() {
        return true;
    }

    /** False for an allocator that keeps its pages until a reset, even when they hold no block. */
    default boolean returnsPages() {
        return reusesFreedBlocks();
    }
}
