package dev.heaplab.gc.trace;

import dev.heaplab.alloc.BumpLane;
import dev.heaplab.alloc.BumpRegion;
import dev.heaplab.alloc.PathPlugin;
import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.layout.MarkWord;
import dev.heaplab.memory.Alignment;
import dev.heaplab.model.ObjectModel;
import dev.heaplab.plugin.Settings;
import dev.heaplab.plugin.Sizes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies the reachable objects out of an extent, on the heap's GC threads. One thread at a time may call it. */
public final class Evacuator {
    /** Retiring a copy buffer wastes at most one part in this many. */
    public static final int WASTE_FRACTION = 64;

    private static final long REHEARSAL_BUFFER_BYTES = 4 * Sizes.KIB;

    private final ObjectModel model;
    private final @Nullable CardTable cards;
    private final List<Worker> workers;
    private final WorkStealing stealing;

    /**
     * What an evacuation found.
     *
     * @param agedBytes copied to the young target, by the age that they had before
     * @param tenuredBytes copied to the old target, likewise
     * @param complete false if some objects found no room; they are then still in place
     */
    public record Survival(List<Long> agedBytes, List<Long> tenuredBytes, boolean complete) {
        public long promotedBytes() {
            return tenuredBytes.stream().mapToLong(Long::longValue).sum();
        }

        public long copiedBytes() {
            return promotedBytes()
                    + agedBytes.stream().mapToLong(Long::longValue).sum();
        }
    }

    /** What the evacuator knows of its loop, which comes from {@link Loops}. */
    abstract static class Worker extends SlotTracer {
        final Copier copier;
        /** Whether to drop all work once an object finds no room. */
        boolean abandons;
        /** Where the old generation ends; 0 without one. */
        long oldEnd;

        Worker(Copier copier) {
            this.copier = copier;
        }
    }

    /** An evacuator with one target, for a whole heap. */
    public Evacuator(HeapContext heap, BumpLane.Source target) {
        this(heap, null, target, null);
    }

    /**
     * An evacuator for a young generation that lies above the old one.
     *
     * @param cards the slots that lead from old objects to young ones, which it reads and keeps up to date
     */
    public Evacuator(
            HeapContext heap, BumpLane.@Nullable Source young, BumpLane.Source old, @Nullable CardTable cards) {
        this.model = heap.model();
        this.cards = cards;
        EvacuateLoop.Constants constants = new EvacuateLoop.Constants(model, cards, heap.reachedHandles());
        Loops<Worker> loop = new Loops<>(heap, Worker.class, EvacuateLoop.class, constants);
        workers = Stream.generate(() -> loop.create(constants, new Copier(model, young, old)))
                .limit(heap.gcThreads())
                .toList();
        stealing = new WorkStealing(workers);
        loop.rehearse(stage -> rehearsal(stage, copier -> loop.create(constants, copier)));
    }

    /** An understudy, which runs the same code with one worker of its own. */
    private Evacuator(Evacuator original, Worker worker) {
        model = original.model;
        cards = original.cards;
        workers = Stream.of(worker).toList();
        stealing = new WorkStealing(workers, true);
    }

    private IntConsumer rehearsal(Stage stage, Function<Copier, Worker> newWorker) {
        BumpRegion young = new BumpRegion(0, BumpRegion.Supply.NONE);
        BumpRegion old = new BumpRegion(0, BumpRegion.Supply.NONE);
        Copier copier =
                new Copier(model, buffered(young, REHEARSAL_BUFFER_BYTES), buffered(old, REHEARSAL_BUFFER_BYTES));
        Evacuator understudy = new Evacuator(this, newWorker.apply(copier));
        return round -> {
            stage.reset();
            young.moveTo(stage.young.start(), stage.young.end());
            old.moveTo(
                    stage.old.start(), round % 8 == 0 ? stage.old.start() + REHEARSAL_BUFFER_BYTES : stage.old.end());
            understudy.evacuateOrAbandon(stage, stage.objects, MarkWord.MAX_AGE, stage.old);
            if (cards != null) {
                cards.drain(stage.old, _ -> {});
            }
        };
    }

    /** A copy buffer for each worker, in front of a region. They are the {@code tlab} path's, at a fixed size. */
    public static BumpLane.Source buffered(HeapContext heap, BumpRegion region) {
        return buffered(region, bufferBytes(heap));
    }

    private static BumpLane.Source buffered(BumpRegion region, long bufferBytes) {
        Settings fixed = Settings.defaults()
                .with("tlab.policy", "fixed")
                .with("tlab.size", bufferBytes)
                .with("tlab.waste", 1.0 / WASTE_FRACTION);
        return fixed.plugins().get(PathPlugin.class, "tlab").share(region, fixed);
    }

    /** The size of a copy buffer. A worker may leave one nearly empty. */
    public static long bufferBytes(HeapContext heap) {
        long share = (heap.pages().end() - heap.pages().start()) / heap.gcThreads() / 512;
        return Alignment.down(Math.clamp(share, 64, 64 * Sizes.KIB), Long.BYTES);
    }

    /** Evacuates a whole heap, and runs the weak phase. */
    public Survival evacuate(Pause pause, Extent condemned) {
        return evacuate(pause, condemned, 0, new Extent(0, 0));
    }

    /**
     * Evacuates, and runs the weak phase.
     *
     * @param tenuringAge objects of this age or more go to the old target, as do those that the young one cannot hold
     * @param old where remembered slots may lie
     */
    public Survival evacuate(Pause pause, Extent condemned, int tenuringAge, Extent old) {
        return evacuate(pause, condemned, tenuringAge, old, false);
    }

    /**
     * As {@link #evacuate}, but gives up as soon as an object finds no room, and then leaves out the weak phase. Some
     * references then lead to forwarding addresses, so {@link Compactor#collectAbandoned} has to follow in this pause.
     */
    public Survival evacuateOrAbandon(Pause pause, Extent condemned, int tenuringAge, Extent old) {
        return evacuate(pause, condemned, tenuringAge, old, true);
    }

    private Survival evacuate(Pause pause, Extent condemned, int tenuringAge, Extent old, boolean abandons) {
        for (Worker worker : workers) {
            worker.tracedStart = condemned.start();
            worker.tracedEnd = condemned.end();
            worker.abandons = abandons;
            worker.oldEnd = cards == null ? 0 : condemned.start();
            worker.copier.begin(tenuringAge);
        }
        Worker first = workers.getFirst();
        pause.phase("roots", () -> {
            if (cards != null) {
                cards.drain(old, first.stack::push);
            }
            pause.visitRoots(first::root);
        });
        pause.phase("evacuate", stealing::drain);
        if (abandons && hasFailed()) {
            return finish();
        }
        pause.onlyReachedSurvive(condemned.start(), condemned.end());
        if (cards == null) {
            pause.sweepWeak(address -> fate(address, condemned));
        } else {
            pause.sweepYoungWeak(address -> fate(address, condemned));
        }
        return finish();
    }

    private boolean hasFailed() {
        for (Worker worker : workers) {
            if (worker.copier.hasFailed()) {
                return true;
            }
        }
        return false;
    }

    private long fate(long address, Extent condemned) {
        if (!condemned.contains(address)) {
            return address;
        }
        long mark = model.mark(address);
        return MarkWord.isForwarded(mark) ? MarkWord.forwardee(mark) : 0;
    }

    private Survival finish() {
        long[] aged = new long[MarkWord.MAX_AGE + 1];
        long[] tenured = new long[MarkWord.MAX_AGE + 1];
        boolean complete = true;
        for (Worker worker : workers) {
            complete &= worker.copier.finish();
            for (int age = 0; age <= MarkWord.MAX_AGE; age++) {
                aged[age] += worker.copier.agedBytes(age);
                tenured[age] += worker.copier.tenuredBytes(age);
            }
        }
        return new Survival(
                Arrays.stream(aged).boxed().toList(),
                Arrays.stream(tenured).boxed().toList(),
                complete);
    }
}
