package dev.heaplab.gc.trace;

import static dev.heaplab.gc.trace.MarkBitmap.CHUNK_BYTES;

import dev.heaplab.collector.HeapContext;
import dev.heaplab.collector.Pause;
import dev.heaplab.memory.Alignment;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;

/**
 * A full collection that marks, and then slides the live objects to the start of the heap's range, in order, passing
 * over them once. Workers take chunks in address order. Each waits until its destination holds nothing unmoved, moves
 * the chunk, and then updates the references in it, which is most of the work and holds up nobody. Only the thread that
 * runs a pause calls it.
 */
public final class Compactor {
    private static final int CHUNKS_WORTH_SHARING = 4;
    /** Spreads the workers' entries in {@link Slide#unmoved} over cache lines. */
    private static final int STRIDE = 16;

    private final long start;
    private final long end;
    private final int threads;
    private final Marker marker;
    private final SlideTable table;
    private final Loop loop;

    /** What the compactor knows of its loops, which come from {@link Loops}. Thread-safe. */
    interface Loop {
        long plan(long from, long to, long top);

        /** Moves the marked words of a range down to {@code destination}. */
        void move(long from, long to, long destination);

        /** Updates the slots of the moved objects that fill a range. Objects below {@code firstMoved} stay. */
        void update(long from, long to, long firstMoved);
    }

    /**
     * What a compaction left.
     *
     * @param top the end of the last live object
     * @param liveBytes for each extent that was given, what survived of it
     */
    public record Result(long top, List<Long> liveBytes) {}

    public Compactor(HeapContext heap, Marker marker) {
        this.start = heap.pages().start();
        this.end = heap.pages().end();
        this.threads = heap.gcThreads();
        this.marker = marker;
        this.table =
                new SlideTable(marker.marks(), heap.sideTable(SlideTable.tableBytes(end + HeapContext.SCRATCH_BYTES)));
        Loops<Loop> loops = new Loops<>(heap, Loop.class, SlideLoop.class, table);
        this.loop = loops.create(table);
        loops.rehearse(stage -> new Compactor(this, stage.objects).rehearsal(stage));
    }

    /** An understudy, which runs the same code on another range. */
    private Compactor(Compactor original, Extent range) {
        this.start = range.start();
        this.end = range.end();
        this.threads = 1;
        this.marker = new Marker(original.marker);
        this.table = original.table;
        this.loop = original.loop;
    }

    private IntConsumer rehearsal(Stage stage) {
        List<Extent> occupied = List.of(stage.objects);
        return round -> {
            stage.reset();
            if (round % 4 == 0) {
                stage.forwardOne();
                collectAbandoned(stage, occupied, stage.objects);
            } else {
                collect(stage, occupied);
            }
        };
    }

    /**
     * Collects, and runs the weak phase. No object may be marked before, and none is afterwards. The caller then has to
     * hold the pages below the top.
     *
     * @param occupied every extent that has objects
     */
    public Result collect(Pause pause, List<Extent> occupied) {
        marker.markFromRoots(pause);
        long top = start + marker.takeMarkedBytes();
        Slide slide = new Slide(occupied);
        pause.phase("plan", () -> {
            slide.plan();
            pause.visitRoots(table::destination);
        });
        List<Long> liveBytes = occupied.stream().map(this::liveBytes).toList();
        pause.sweepWeak(this::fate);
        pause.phase("slide", () -> {
            slide.gang.run();
            occupied.forEach(marker.marks()::clear);
            slide.forgetPlan();
        });
        pause.moved(top - Math.min(top, slide.firstMoved), 0);
        return new Result(top, liveBytes);
    }

    /** As {@link #collect}, after {@link Evacuator#evacuateOrAbandon} has given up on {@code condemned}. */
    public Result collectAbandoned(Pause pause, List<Extent> occupied, Extent condemned) {
        marker.followForwarding(condemned::contains);
        Result result = collect(pause, occupied);
        marker.endEvacuation();
        return result;
    }

    private long fate(long address) {
        long marked = marker.fate(address);
        return marked == 0 ? 0 : table.destination(marked);
    }

    private long liveBytes(Extent planned) {
        return planned.bytes() == 0 ? 0 : table.destinationOfEnd(planned.end()) - table.destination(planned.start());
    }

    private final class Slide {
        final Gang gang = new Gang(threads, this::work);
        final long[] chunks;
        final AtomicInteger nextChunk = new AtomicInteger();
        /** For each worker, an address below which it has nothing left to move. */
        final AtomicLongArray unmoved = new AtomicLongArray(threads * STRIDE);

        long firstMoved;
        long top = start;

        Slide(List<Extent> occupied) {
            chunks = occupied.stream()
                    .filter(extent -> extent.bytes() > 0)
                    .sorted(Comparator.comparingLong(Extent::start))
                    .flatMapToLong(extent -> LongStream.iterate(
                            Alignment.down(extent.start(), CHUNK_BYTES),
                            chunk -> chunk < extent.end(),
                            chunk -> chunk + CHUNK_BYTES))
                    .distinct()
                    .toArray();
            for (int worker = 0; worker < threads; worker++) {
                unmoved.set(worker * STRIDE, Long.MAX_VALUE);
            }
        }

        void plan() {
            firstMoved = marker.marks().bits().nextClear(start, end);
            for (long chunk : chunks) {
                top = loop.plan(chunk, Math.min(end, chunk + CHUNK_BYTES), top);
            }
        }

        void forgetPlan() {
            for (int first = 0, last = 0; first < chunks.length; first = ++last) {
                while (last + 1 < chunks.length && chunks[last + 1] == chunks[last] + CHUNK_BYTES) {
                    last++;
                }
                table.clear(chunks[first], Math.min(end, chunks[last] + CHUNK_BYTES));
            }
        }

        void work(int worker) {
            if (worker == 0 && chunks.length >= CHUNKS_WORTH_SHARING) {
                gang.recruit();
            }
            while (true) {
                // Until it is known which chunk this worker has, the others must assume the lowest.
                unmoved.set(worker * STRIDE, 0);
                int index = nextChunk.getAndIncrement();
                if (index >= chunks.length) {
                    unmoved.set(worker * STRIDE, Long.MAX_VALUE);
                    return;
                }
                slide(worker, chunks[index]);
            }
        }

        /** Slides the objects that begin in a chunk. */
        void slide(int worker, long chunk) {
            long chunkEnd = Math.min(end, chunk + CHUNK_BYTES);
            long from = marker.marks().boundary(chunk);
            if (from >= chunkEnd) {
                return;
            }
            long to = Math.min(end, marker.marks().boundary(chunk + CHUNK_BYTES));
            long destination = table.destination(from);
            long destinationEnd = table.destinationOfEnd(to);
            unmoved.set(worker * STRIDE, from);
            if (to > firstMoved && destinationEnd > destination) {
                awaitVacant(worker, destinationEnd);
                loop.move(from, to, destination);
            }
            unmoved.set(worker * STRIDE, Long.MAX_VALUE);
            if (marker.marks().model().slotsHoldAddresses() && firstMoved < top) {
                loop.update(destination, destinationEnd, firstMoved);
            }
        }

        void awaitVacant(int worker, long destinationEnd) {
            for (int other = 0; other < threads; other++) {
                for (int spins = 0; other != worker && unmoved.get(other * STRIDE) < destinationEnd; spins++) {
                    gang.awaitOthers(spins);
                }
            }
        }
    }
}
