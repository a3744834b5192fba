package dev.heaplab.collector;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.Settings;

/** What a heap gives its collector. Any thread may use it. */
public interface HeapContext {
    ObjectModel model();

    /**
     * The pages for objects and copy reserves. The range is as long as the largest heap, and starts on a huge page. The
     * budget is the heap's present capacity, which the handle pool draws on too.
     */
    PageSource pages();

    /** How mutators are to share allocation state. */
    PathPlugin path();

    /** The free-list allocator, for a collector that declares {@link Trait#USES_ALLOCATOR}. */
    AllocatorPlugin allocator();

    Settings settings();

    /** The threads to trace with: 1 unless the collector declares {@link Trait#PARALLEL}. */
    int gcThreads();

    /** A zeroed table that covers all of {@link #pages()}. It counts towards footprint, and closes with the heap. */
    Memory sideTable(long bytes);

    /** A side table with one bit for every {@code 1 << granuleShift} bytes of {@link #pages()}. */
    default Bitmap sideBitmap(int granuleShift) {
        long coveredBytes = pages().end() - pages().start();
        return new Bitmap(sideTable(Bitmap.tableBytes(coveredBytes, granuleShift)), pages().start(), granuleShift);
    }

    /** Lets the calling thread work beside the mutators. It starts out running, so pauses wait for it. */
    BackgroundThread attachBackgroundThread();
}
