package dev.heaplab.gc.collectors;

import dev.heaplab.alloc.BumpBuffer;
import dev.heaplab.alloc.Counters;
import dev.heaplab.collector.BackgroundThread;
import dev.heaplab.collector.Barrier;
import dev.heaplab.collector.Collector;
import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.MutatorContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.collector.Trait;
import dev.heaplab.gc.barrier.SnapshotBarrier;
import dev.heaplab.gc.barrier.SnapshotLog;
import dev.heaplab.gc.generational.Generations;
import dev.heaplab.gc.space.FreeListOldSpace;
import dev.heaplab.gc.space.FreeListSpace;
import dev.heaplab.gc.trace.Marker;
import dev.heaplab.plugin.Parameter;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copying young generation over an old one that is marked and swept while mutators run.
 *
 * <p>The initial mark is a young collection that promotes everything, so the snapshot is the old generation alone. From
 * then on the barrier logs overwritten references and promoted objects are born marked, so the remark has only the logs
 * to finish. If promotion fails, the cycle is abandoned and the whole heap compacted.
 */
public final class Cms implements CollectorPlugin {
    private static final long YOUNG_PAUSE_GOAL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final Parameter<Double> TRIGGER = Parameter.real(
            "cms.trigger", 0.6, 0, 1, "the share of the heap that the old generation fills before a cycle starts");

    @Override
    public String description() {
        return "parallel young generation, concurrent mark-sweep old one";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return Stream.concat(Stream.of(TRIGGER), Generations.PARAMETERS.stream())
                .toList();
    }

    @Override
    public Set<Trait> traits() {
        return Set.of(Trait.PARALLEL, Trait.CONCURRENT, Trait.COMPACTS, Trait.USES_ALLOCATOR);
    }

    @Override
    public Collector create(HeapContext heap) {
        Marker marker = new Marker(heap);
        FreeListSpace space = new FreeListSpace(heap);
        return new Instance(heap, marker, space, new FreeListOldSpace(heap, space, marker.marks()));
    }

    private static final class Instance extends Generations {
        private final HeapContext heap;
        private final Marker marker;
        private final FreeListSpace space;
        private final FreeListOldSpace old;
        private final SnapshotLog log;
        private final double trigger;
        /** One thread, which ends when it is idle. */
        private final ExecutorService background = new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().name("heaplab-cms").daemon().factory());
        /** The cycle under way. One that finds another value here has been abandoned. */
        private volatile @Nullable Cycle current;

        Instance(HeapContext heap, Marker marker, FreeListSpace space, FreeListOldSpace old) {
            super(heap, old, marker, YOUNG_PAUSE_GOAL_NANOS);
            this.heap = heap;
            this.marker = marker;
            this.space = space;
            this.old = old;
            this.trigger = heap.settings().get(TRIGGER);
            this.log = new SnapshotLog(
                    heap.model(),
                    address -> !isYoung(address) && !marker.marks().isMarked(address));
        }

        @Override
        public MutatorContext attach(BumpBuffer buffer, Counters counters) {
            return log.wrap(super.attach(buffer, counters));
        }

        @Override
        public Barrier barrier() {
            return new SnapshotBarrier(log, super.barrier());
        }

        @Override
        public void collect(Pause pause) {
            boolean startsCycle = current == null
                    && old.usedBytes() >= trigger * heap.pages().budget().limitBytes();
            if (pause.mustBeFull() || !collectYoung(pause, startsCycle)) {
                abandonCycle();
                collectFull(pause);
            } else if (startsCycle) {
                initialMark(pause);
            }
        }

        @Override
        public void prepareToAllocate(long requestBytes) {
            super.prepareToAllocate(requestBytes);
            marker.ignoreFrom(youngStart());
        }

        @Override
        public void verify() {
            space.verify();
        }

        @Override
        public void close() {
            current = null;
            background.close();
        }

        private void initialMark(Pause pause) {
            pause.kind("Initial Mark", Pause.Scope.PARTIAL);
            pause.phase("mark roots", () -> marker.addRoots(pause));
            old.bornMarked(true);
            log.start();
            Cycle cycle = new Cycle();
            current = cycle;
            background.execute(cycle);
        }

        private void remark(Pause pause) {
            pause.kind("Remark", Pause.Scope.CYCLE_END);
            pause.phase("mark", () -> {
                log.drain(marker::add, Integer.MAX_VALUE);
                marker.drain();
            });
            stopMarking();
            pause.sweepWeak(address -> isYoung(address) ? address : marker.fate(address));
            pause.phase("condemn", () -> space.condemn(marker.marks()));
        }

        private void stopMarking() {
            log.stop();
            old.bornMarked(false);
            marker.abandon();
        }

        private void abandonCycle() {
            current = null;
            stopMarking();
            marker.marks().clear(old.extent());
            marker.ignoreFrom(Long.MAX_VALUE);
        }

        /** The concurrent part of one cycle. */
        private final class Cycle implements Runnable {
            @Override
            public void run() {
                try (BackgroundThread thread = heap.attachBackgroundThread()) {
                    try {
                        thread.phase("Mark", () -> mark(thread));
                        thread.pause(this::isCurrent, Instance.this::remark);
                        if (isCurrent()) {
                            thread.phase("Sweep", () -> sweep(thread));
                        }
                    } catch (RuntimeException | Error e) {
                        thread.fail(e);
                    }
                    if (isCurrent()) {
                        current = null;
                    }
                }
            }

            /** Logged objects go first: until one is marked, every write over it is logged again. */
            private void mark(BackgroundThread thread) {
                for (boolean more = true; more && isCurrent(); ) {
                    boolean logged = log.drain(marker::add, 1);
                    more = marker.stepConcurrently() || logged;
                    thread.safepoint();
                }
            }

            private void sweep(BackgroundThread thread) {
                try (FreeListSpace.Handle sweeper = space.attach(new Counters())) {
                    while (isCurrent() && sweeper.sweep() >= 0) {
                        thread.safepoint();
                    }
                }
            }

            private boolean isCurrent() {
                return equals(current);
            }
        }
    }
}
