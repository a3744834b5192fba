package dev.heaplab.trace;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Splits a trace into the lanes of a {@link Schedule}. */
final class Scheduler {
    private Scheduler() {}

    static Schedule split(Trace trace, int laneCount) {
        Lane whole = trace.whole();
        int[] laneOfThread = balance(trace, laneCount);
        int[] nextLanes = nextLanes(trace, laneOfThread);
        var lanes = new LaneBuilder[laneCount];
        Arrays.setAll(lanes, _ -> new LaneBuilder());
        // For each slot of the whole trace: the block's slot in the lane that holds it, or ~cell while it travels.
        var places = new int[whole.slots()];
        int cells = 0;
        for (int i = 0; i < whole.length(); i++) {
            long op = whole.op(i);
            int laneIndex = laneOfThread[trace.thread(i)];
            LaneBuilder lane = lanes[laneIndex];
            int block = Op.slot(op);
            if (block == Op.NULL_SLOT) {
                lane.ops.add(op);
                continue;
            }
            int slot = places[block] > 0 ? places[block] : lane.takeSlot();
            if (places[block] < 0) {
                lane.ops.add(Op.of(Op.RECEIVE, slot, ~places[block]));
            }
            lane.ops.add(Op.withSlot(op, slot));
            if (Op.kind(op) == Op.FREE) {
                lane.freeSlots.add(slot);
                places[block] = Op.NULL_SLOT;
            } else if (nextLanes[i] != laneIndex) {
                lane.ops.add(Op.of(Op.SEND, slot, cells));
                lane.freeSlots.add(slot);
                places[block] = ~cells++;
            } else {
                places[block] = slot;
            }
        }
        return new Schedule(
                Arrays.stream(lanes)
                        .map(lane -> whole.sibling(lane.ops.drain(), lane.slots))
                        .toList(),
                cells);
    }

    /** Gives each recorded thread, busiest first, to the lane with the fewest ops so far. */
    private static int[] balance(Trace trace, int laneCount) {
        var opsOfThread = new int[trace.summary().threads()];
        for (int i = 0; i < trace.whole().length(); i++) {
            opsOfThread[trace.thread(i)]++;
        }
        var opsOfLane = new int[laneCount];
        var lightest = new PriorityQueue<Integer>(
                Comparator.<Integer>comparingInt(lane -> opsOfLane[lane]).thenComparingInt(lane -> lane));
        IntStream.range(0, laneCount).forEach(lightest::add);
        var laneOfThread = new int[opsOfThread.length];
        IntStream.range(0, opsOfThread.length)
                .boxed()
                .sorted(Comparator.comparingInt(thread -> -opsOfThread[thread]))
                .forEachOrdered(thread -> {
                    int lane = lightest.remove();
                    laneOfThread[thread] = lane;
                    opsOfLane[lane] += opsOfThread[thread];
                    lightest.add(lane);
                });
        return laneOfThread;
    }

    /** For each op, the lane of the next op on its slot; its own lane if there is none. */
    private static int[] nextLanes(Trace trace, int[] laneOfThread) {
        Lane whole = trace.whole();
        var nextLanes = new int[whole.length()];
        var nextOfSlot = new int[whole.slots()];
        Arrays.fill(nextOfSlot, -1);
        for (int i = whole.length() - 1; i >= 0; i--) {
            int slot = Op.slot(whole.op(i));
            int lane = laneOfThread[trace.thread(i)];
            nextLanes[i] = nextOfSlot[slot] < 0 ? lane : nextOfSlot[slot];
            nextOfSlot[slot] = lane;
        }
        return nextLanes;
    }

    private static final class LaneBuilder {
        final PagedLongs ops = new PagedLongs();
        final PagedLongs freeSlots = new PagedLongs();
        int slots = Op.NULL_SLOT + 1;

        int takeSlot() {
            return freeSlots.size() > 0 ? (int) freeSlots.removeLast() : slots++;
        }
    }
}
