package dev.heaplab.blocks.workload;

import static dev.heaplab.bench.Figure.Unit.NUMBER;
import static dev.heaplab.bench.Figure.Unit.TEXT;

import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.trace.Lane;
import dev.heaplab.trace.Op;
import dev.heaplab.trace.Schedule;
import dev.heaplab.trace.Trace;
import dev.heaplab.trace.TraceSummary;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Replays a trace. A block's first byte is marked with its size, and checked when it is freed. */
final class Replay implements Pattern {
    private static final Figure FORMAT = new Figure("traceFormat", TEXT);
    private static final Figure THREADS = new Figure("traceThreads", NUMBER);
    private static final Figure LIVE_AT_END = new Figure("liveBlocksAtEnd", NUMBER);
    private static final Figure REMOTE_FREES = new Figure("freesByAnotherThread", NUMBER);
    private static final Figure TOLERATED = new Figure("tolerated", TEXT);

    static final List<Figure> FIGURES = List.of(FORMAT, THREADS, LIVE_AT_END, REMOTE_FREES, TOLERATED);

    /** Short, so that a failure elsewhere is soon seen, and the JIT compiles the loop as a whole method early on. */
    private static final int STRETCH = 512;

    private static final int GAP_SLOTS = 16;

    private final TraceSummary summary;
    private final List<Lane> lanes;
    /** Where each lane's slots start, and last where the cells do. */
    private final int[] firstSlots;

    private final int slots;

    Replay(Trace trace, int threads) {
        Schedule schedule = trace.schedule(threads);
        summary = trace.summary();
        lanes = schedule.lanes();
        firstSlots = new int[threads + 1];
        for (int thread = 0; thread < threads; thread++) {
            firstSlots[thread + 1] = firstSlots[thread] + lanes.get(thread).slots() + GAP_SLOTS;
        }
        slots = firstSlots[threads] + schedule.cells();
    }

    @Override
    public int slots() {
        return slots;
    }

    @Override
    public long iterate(Crew crew) {
        crew.each((thread, blocks) -> {
            Lane lane = lanes.get(thread);
            for (int from = 0; from < lane.length(); from += STRETCH) {
                play(crew, blocks, lane, firstSlots[thread], from, Math.min(lane.length(), from + STRETCH));
                crew.checkpoint();
            }
            return 0;
        });
        return summary.ops();
    }

    @Override
    public void describe(Figures figures) {
        figures.put(FORMAT, summary.format());
        figures.put(THREADS, summary.threads());
        figures.put(LIVE_AT_END, summary.liveBlocksAtEnd());
        figures.put(REMOTE_FREES, summary.remoteFrees());
        String tolerated = summary.tolerated().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(quirk -> quirk.getKey().description() + ": " + quirk.getValue())
                .collect(Collectors.joining("; "));
        figures.put(TOLERATED, tolerated.isEmpty() ? "nothing" : tolerated);
    }

    private void play(Crew crew, Blocks blocks, Lane lane, int firstSlot, int from, int to) {
        for (int i = from; i < to; i++) {
            long op = lane.op(i);
            int slot = firstSlot + Op.slot(op);
            int kind = Op.kind(op);
            if (kind == Op.ALLOCATE) {
                long size = lane.sizeBytes(op);
                blocks.allocate(slot, size);
                mark(blocks, slot, size);
            } else if (kind == Op.FREE) {
                long size = lane.sizeBytes(op);
                if (size > 0) {
                    blocks.expect(slot, (byte) size);
                }
                blocks.free(slot);
            } else {
                playRare(crew, blocks, lane, slot, op);
            }
        }
    }

    private void playRare(Crew crew, Blocks blocks, Lane lane, int slot, long op) {
        int kind = Op.kind(op);
        if (kind == Op.SEND) {
            blocks.move(slot, cell(op));
        } else if (kind == Op.RECEIVE) {
            for (long step = 0; !blocks.holds(cell(op)); step++) {
                crew.pause(step);
            }
            blocks.move(cell(op), slot);
        } else {
            long size = lane.sizeBytes(op);
            switch (kind) {
                case Op.REALLOCATE -> blocks.reallocate(slot, size);
                case Op.ALLOCATE_ZEROED -> blocks.allocateZeroed(slot, size);
                case Op.ALLOCATE_ALIGNED -> blocks.allocateAligned(slot, size, Op.alignment(op));
                default -> throw new IllegalStateException("unknown kind of op: " + kind);
            }
            mark(blocks, slot, size);
        }
    }

    private int cell(long op) {
        return firstSlots[lanes.size()] + Op.cell(op);
    }

    private static void mark(Blocks blocks, int slot, long sizeBytes) {
        if (sizeBytes > 0) {
            blocks.mark(slot, (byte) sizeBytes);
        }
    }
}
