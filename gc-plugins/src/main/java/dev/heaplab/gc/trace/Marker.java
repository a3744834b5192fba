package dev.heaplab.gc.trace;

import dev.heaplab.alloc.BumpLane;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Marks all that is reachable, on the heap's GC threads. It stops at marked objects, so marks that are left standing make
 * a trace generational. It can also evacuate chosen objects as it meets them. One thread at a time may call it.
 */
public final class Marker {
    private final MarkBitmap marks;
    private final Loops<Worker> loop;
    private final List<Worker> workers;
    private final WorkStealing stealing;
    private @Nullable LongPredicate evacuated;

    /** What the marker knows of its loop, which comes from {@link Loops}. */
    abstract static class Worker extends SlotTracer {
        long markedBytes;

        @Nullable
        LongPredicate candidates;

        @Nullable
        Copier copier;
    }

    public Marker(HeapContext heap) {
        marks = MarkBitmap.create(heap);
        loop = new Loops<>(heap, Worker.class, MarkLoop.class, marks);
        workers = Stream.generate(() -> loop.create(marks))
                .limit(heap.gcThreads())
                .toList();
        stealing = new WorkStealing(workers);
        loop.rehearse(stage -> new Marker(this).rehearsal(stage));
    }

    /** An understudy: it runs the same code on the same bitmap, with one worker of its own. */
    Marker(Marker original) {
        marks = original.marks;
        loop = original.loop;
        workers = Stream.of(loop.create(marks)).toList();
        stealing = new WorkStealing(workers, true);
    }

    private IntConsumer rehearsal(Stage stage) {
        return _ -> {
            stage.reset();
            markFromRoots(stage);
            stage.sweepWeak(this::fate);
            marks.clear(stage.objects);
        };
    }

    public MarkBitmap marks() {
        return marks;
    }

    /** Marks from the roots, and from whatever else was added, as one timed phase. */
    public void markFromRoots(Pause pause) {
        pause.phase("mark", () -> {
            addRoots(pause);
            drain();
        });
    }

    public void addRoots(Pause pause) {
        pause.visitRoots(workers.getFirst()::root);
    }

    /** Adds an object to mark from. Not for a trace that evacuates. */
    public void add(long address) {
        workers.getFirst().root(address);
    }

    /** Adds a slot to mark from, such as one of a remembered set. */
    public void addSlot(long slot) {
        workers.getFirst().accept(slot);
    }

    /** Marks until nothing is left, with all GC threads. */
    public void drain() {
        stealing.drain();
    }

    /** Marks a little on the calling thread, while mutators may run. Returns whether work is left. */
    public boolean stepConcurrently() {
        Worker worker = workers.getFirst();
        worker.step(true);
        return worker.stack.size() > 0;
    }

    /** Forgets the work of a trace that will not be finished. */
    public void abandon() {
        workers.getFirst().stack.clear();
        takeMarkedBytes();
    }

    /** From now on, treats objects at or above this address as if they were marked. */
    public void ignoreFrom(long address) {
        for (Worker worker : workers) {
            worker.tracedEnd = address;
        }
    }

    /** The bytes that were marked since the last call. */
    public long takeMarkedBytes() {
        long bytes = 0;
        for (Worker worker : workers) {
            bytes += worker.markedBytes;
            worker.markedBytes = 0;
        }
        return bytes;
    }

    /**
     * Makes the next trace copy the unmarked objects that are {@code candidates} and not pinned, for as long as {@code
     * target} has room; the others are marked in place. Call {@link #endEvacuation} after the weak phase.
     */
    public void beginEvacuation(Pause pause, LongPredicate candidates, BumpLane.Source target) {
        followForwarding(candidates);
        for (Worker worker : workers) {
            worker.copier = new Copier(marks.model(), null, target);
        }
        // All pinned objects are marked before any is scanned, because scanning one could evacuate another.
        Worker first = workers.getFirst();
        List<Long> pinned = new ArrayList<>();
        pause.visitPinned(address -> {
            long sizeBytes = marks.model().sizeBytes(address);
            if (marks.mark(address, sizeBytes, false)) {
                first.markedBytes += sizeBytes;
                pinned.add(address);
            }
        });
        pinned.forEach(address -> marks.model().forEachSlot(address, first));
    }

    /** Until {@link #endEvacuation}, redirects each reference to one of these objects that has been copied. */
    void followForwarding(LongPredicate candidates) {
        evacuated = candidates;
        for (Worker worker : workers) {
            worker.candidates = candidates;
        }
    }

    /** Returns the bytes that were copied. */
    public long endEvacuation() {
        long copiedBytes = 0;
        evacuated = null;
        for (Worker worker : workers) {
            Copier copier = worker.copier;
            if (copier != null) {
                copier.finish();
                copiedBytes += copier.copiedBytes();
                copier.close();
            }
            worker.candidates = null;
            worker.copier = null;
        }
        return copiedBytes;
    }

    /** After a trace, for the weak phase: where the object is now, or 0 if it is dead. */
    public long fate(long address) {
        if (marks.isMarked(address)) {
            return address;
        }
        long current = evacuated != null && evacuated.test(address) ? Copier.current(marks.model(), address) : address;
        return current != address && marks.isMarked(current) ? current : 0;
    }
}
