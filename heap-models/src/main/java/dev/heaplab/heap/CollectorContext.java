package dev.heaplab.heap;

import dev.heaplab.alloc.AllocatorPlugin;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.collector.BackgroundThread;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.memory.Bitmap;
import dev.heaplab.memory.Memory;
import dev.heaplab.memory.PageSource;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.Settings;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The runtime's side of the collector API. */
record CollectorContext(
        HeapRuntime runtime,
        ObjectModel model,
        PageSource pages,
        PathPlugin path,
        Supplier<AllocatorPlugin> allocatorChoice,
        Settings settings,
        int gcThreads)
        implements HeapContext {

    @Override
    public AllocatorPlugin allocator() {
        return allocatorChoice.get();
    }

    @Override
    public Memory sideTable(long bytes) {
        return runtime.sideTables.reserve(bytes);
    }

    @Override
    public Bitmap reachedHandles() {
        return runtime.handles.reached();
    }

    @Override
    public void rehearse(Supplier<IntConsumer> play) {
        runtime.rehearsals.add(play);
    }

    @Override
    public BackgroundThread attachBackgroundThread() {
        runtime.safepoints.enter();
        return new Background(runtime);
    }

    private record Background(HeapRuntime runtime) implements BackgroundThread {
        @Override
        public void safepoint() {
            if (runtime.safepoints.isArmed()) {
                blocking(() -> {});
            }
        }

        @Override
        public void blocking(Runnable wait) {
            runtime.safepoints.leave();
            try {
                wait.run();
            } finally {
                runtime.safepoints.enter();
            }
        }

        @Override
        public void pause(BooleanSupplier wanted, Consumer<Pause> step) {
            runtime.collections.step(wanted, step);
        }

        @Override
        public void phase(String name, Runnable work) {
            CollectionEvent.Phase phase = runtime.recorder.time(name, work);
            runtime.recorder.tell(observer -> observer.onConcurrentPhase(phase));
        }

        @Override
        public void fail(Throwable cause) {
            runtime.collections.fail(cause);
        }

        @Override
        public void close() {
            runtime.safepoints.leave();
        }
    }
}
