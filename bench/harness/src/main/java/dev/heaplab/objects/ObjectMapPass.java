package dev.heaplab.objects;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.HeapMap;
import dev.heaplab.bench.Trial;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapStatistics;
import dev.heaplab.heap.HeapWalk;
import dev.heaplab.model.MethodArea;
import dev.heaplab.objects.program.Program;
import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Records a {@link HeapMap} of the reachable objects in a new heap. A first iteration tells how many bytes there are to
 * allocate, and the second is mapped.
 */
final class ObjectMapPass {
    private final HeapHost host;
    private final LongAdder allocatedBytes = new LongAdder();

    /** Set between iterations. */
    private @Nullable HeapMap map;

    private long earlierCollections;

    private ObjectMapPass(Configuration planned, Class<? extends Program> program, Object size) {
        Axis[] outputs = Arrays.stream(Axis.values()).filter(Axis::isOutput).toArray(Axis[]::new);
        host = new HeapHost(
                planned.without(outputs),
                program,
                size,
                config -> config.preTouch(false).collector(new MeteredCollector(config.collector(), this::count)));
    }

    static void run(
            Configuration planned, Class<? extends Program> program, Object size, int threads, Figures figures) {
        var pass = new ObjectMapPass(planned, program, size);
        try (Trial trial = ObjectTrial.open(pass.host, threads, planned.number(Axis.SEED), _ -> {})) {
            pass.record(trial).report(figures);
        } catch (OutOfMemoryError _) {
            // Each frame retires the mutators' buffers, so a heap that only just sufficed may not. The timing stands.
        }
    }

    private HeapMap record(Trial trial) {
        allocatedBytes.reset();
        trial.prepare();
        trial.iterate();
        trial.finish();

        HeapMap recording = new HeapMap(HeapMap.Clock.BYTES, allocatedBytes.sum());
        map = recording;
        earlierCollections = host.heap().statistics().collections();
        addFrameWhileIdle(recording);
        trial.prepare();
        trial.iterate();
        addFrameWhileIdle(recording);
        return recording;
    }

    private void count(int thread, long bytes, int objects) {
        HeapMap recording = map;
        if (recording == null) {
            allocatedBytes.add(bytes);
        } else if (recording.advance(bytes, objects)) {
            host.heap().inspect(host.mutator(thread), walk -> recording.isDue() ? addFrame(recording, walk) : 0);
        }
    }

    private void addFrameWhileIdle(HeapMap recording) {
        host.call(0, _ -> host.heap().inspect(host.mutator(0), walk -> addFrame(recording, walk)));
    }

    /** Returns the footprint. */
    private long addFrame(HeapMap recording, HeapWalk walk) {
        Heap heap = host.heap();
        var frame = new HeapMap.Frame();
        walk.forEachObject(ref -> frame.mark(heap.addressOf(ref) - MethodArea.END, heap.sizeBytes(ref)));
        HeapStatistics statistics = heap.statistics();
        long footprintBytes = statistics.heldBytes() + statistics.sideTableBytes();
        recording.add(frame, footprintBytes, statistics.collections() - earlierCollections);
        return footprintBytes;
    }
}
