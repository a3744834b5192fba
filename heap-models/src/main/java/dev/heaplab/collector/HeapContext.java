package dev.heaplab.collector;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.Settings;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** What a heap gives its collector. Any thread may use it. */
public interface HeapContext {
    /** So many bytes of the memory, from the end of {@link #pages()} on, are for {@linkplain #rehearse rehearsals}. */
    long SCRATCH_BYTES = 384 * 1024;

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

    /** A side table with one bit for every {@code 1 << granuleShift} bytes of {@link #pages()} and the scratch range. */
    default Bitmap sideBitmap(int granuleShift) {
        long coveredBytes = pages().end() + SCRATCH_BYTES - pages().start();
        return new Bitmap(sideTable(Bitmap.tableBytes(coveredBytes, granuleShift)), pages().start(), granuleShift);
    }

    /**
     * With handle access, a bit for each handle, by its address, for {@link Pause#onlyReachedSurvive}. The heap clears
     * the bits. It covers the scratch range too.
     */
    Bitmap reachedHandles();

    /**
     * Has the collector's code run on made-up objects in the scratch range, so that the JIT compiles it before the first
     * pause. Once the heap begins to fill, one thread gets each play from its supplier and runs them in turn, for some
     * hundreds of numbered rounds. Mutators and pauses run meanwhile. Call this while the collector is created.
     */
    void rehearse(Supplier<IntConsumer> play);

    /** Lets the calling thread work beside the mutators. It starts out running, so pauses wait for it. */
    BackgroundThread attachBackgroundThread();
}
