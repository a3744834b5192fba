package dev.heaplab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Where the live bytes lay at some moments of one iteration, and how much memory was held for them. Time is counted in
 * work, not seconds, so recording does not distort it. docs/report.md gives the stored form.
 */
public final class HeapMap {
    public static final Figure FIGURE = new Figure("heapMap", Figure.Unit.TEXT);

    private static final int STEPS = 80;
    private static final int MAX_CELLS = 320;
    private static final int MIN_CELL_BYTES = 64;
    private static final int LEVELS = 10;
    /** Frames may visit this many blocks for each event, and a few more, so that their cost is linear in the work. */
    private static final int BLOCKS_PER_EVENT = 4;

    private static final long SPARE_BLOCKS = 4_000_000;

    /** What time is counted in. */
    public enum Clock {
        CALLS,
        BYTES
    }

    private final Clock clock;
    private final long step;
    private final AtomicLong now = new AtomicLong();
    private final AtomicLong events = new AtomicLong();
    private final List<Frame> frames = new ArrayList<>();
    private long visitedBlocks;
    private volatile long nextTime;
    private volatile long nextEvent;

    /** @param duration about how far the clock will go */
    public HeapMap(Clock clock, long duration) {
        this.clock = clock;
        this.step = Math.max(1, Math.ceilDiv(duration, STEPS));
    }

    /** Moves the clock on for some calls or allocations, on any thread. Returns {@link #isDue}. */
    public boolean advance(long amount, long eventCount) {
        now.addAndGet(amount);
        events.addAndGet(eventCount);
        return isDue();
    }

    /** Whether to stop all threads and, if it is still so, {@link #add} a frame. */
    public boolean isDue() {
        return now.get() >= nextTime && events.get() >= nextEvent;
    }

    /** One thread at a time. */
    public void add(Frame frame, long footprintBytes, long collections) {
        frame.time = now.get();
        frame.footprintBytes = footprintBytes;
        frame.collections = collections;
        frames.add(frame);
        visitedBlocks += frame.blocks;
        nextEvent = (visitedBlocks - SPARE_BLOCKS) / BLOCKS_PER_EVENT;
        nextTime = (frame.time / step + 1) * step;
    }

    /** Gives the figure, unless nothing was ever live. */
    public void report(Figures figures) {
        long end = frames.stream().mapToLong(frame -> frame.end).max().orElse(0);
        if (end == 0) {
            return;
        }
        frames.forEach(frame -> frame.cover(end));
        long cellBytes = frames.getFirst().cellBytes;
        int cells = (int) Math.ceilDiv(end, cellBytes);
        StringJoiner text = new StringJoiner(";");
        text.add((clock == Clock.CALLS ? "calls " : "bytes ") + cellBytes + " " + cells);
        for (Frame frame : frames) {
            text.add(frame.time + " " + frame.liveBytes + " " + frame.footprintBytes + " " + frame.collections + " "
                    + frame.runs(cells));
        }
        figures.put(FIGURE, text.toString());
    }

    /** The live bytes of one moment, in cells of equal size that double whenever a block lies beyond them. */
    public static final class Frame {
        private final long[] cells = new long[MAX_CELLS];
        private long cellBytes = MIN_CELL_BYTES;
        private long end;
        private long blocks;
        private long liveBytes;
        private long time;
        private long footprintBytes;
        private long collections;

        /** Adds a live block, whose offset is from the start of the heap. */
        public void mark(long offset, long sizeBytes) {
            long stop = offset + sizeBytes;
            cover(stop);
            end = Math.max(end, stop);
            blocks++;
            liveBytes += sizeBytes;
            for (long from = offset; from < stop; ) {
                int cell = (int) (from >>> Long.numberOfTrailingZeros(cellBytes));
                long to = Math.min(stop, (cell + 1) * cellBytes);
                cells[cell] += to - from;
                from = to;
            }
        }

        private void cover(long bytes) {
            for (; bytes > MAX_CELLS * cellBytes; cellBytes *= 2) {
                for (int cell = 0; cell < MAX_CELLS; cell++) {
                    cells[cell] = cell < MAX_CELLS / 2 ? cells[2 * cell] + cells[2 * cell + 1] : 0;
                }
            }
        }

        /** A letter for each run of cells that are equally full, with its length unless that is 1. */
        private String runs(int count) {
            StringBuilder runs = new StringBuilder();
            for (int from = 0, to = 0; from < count; from = to) {
                while (to < count && level(to) == level(from)) {
                    to++;
                }
                runs.append((char) ('a' + level(from))).append(to - from > 1 ? to - from : "");
            }
            return runs.toString();
        }

        /** Rounded up, so that one survivor shows. */
        private long level(int cell) {
            return Math.min(LEVELS, Math.ceilDiv(LEVELS * cells[cell], cellBytes));
        }
    }
}
