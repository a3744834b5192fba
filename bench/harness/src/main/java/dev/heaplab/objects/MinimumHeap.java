package dev.heaplab.objects;

import static dev.heaplab.plugin.Sizes.KIB;

import dev.heaplab.heap.HeapConfig;
import dev.heaplab.memory.Alignment;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Sizes;
import java.util.Optional;
import java.util.function.LongFunction;

/** Finds the least heap in which some work can be done, by bisection. */
final class MinimumHeap {
    /** The result is at most this share too large, or one step. Closer to the minimum, a run collects without end. */
    static final double TOLERANCE = 0.04;

    static final long STEP_BYTES = 64 * KIB;

    private MinimumHeap() {}

    /**
     * Live bytes are a lower bound and often the answer, so each time that they raise the bound, the next attempt is
     * just above it.
     *
     * @param attempt the most live bytes seen in a run with a heap of this size; empty if it ran out of memory
     */
    static long find(long guessBytes, LongFunction<Optional<Long>> attempt) {
        long tooSmall = 0;
        long enough = Long.MAX_VALUE;
        long next = guessBytes;
        while (true) {
            Optional<Long> liveBytes = attempt.apply(next);
            if (liveBytes.isEmpty() && next >= HeapConfig.MAX_HEAP_BYTES) {
                throw new ConfigurationException(
                        "The workload does not fit the largest heap, " + Sizes.format(next) + ". Make it smaller.");
            }
            boolean raisedByLiveBytes = liveBytes.orElse(0L) > tooSmall;
            tooSmall = Math.max(tooSmall, liveBytes.orElse(next));
            enough = liveBytes.isPresent() ? next : enough;
            long justAbove =
                    Alignment.down(Math.max((long) (tooSmall * (1 + TOLERANCE)), tooSmall + STEP_BYTES), STEP_BYTES);
            if (enough <= justAbove) {
                return enough;
            }
            if (enough == Long.MAX_VALUE) {
                next = Math.min(2 * next, HeapConfig.MAX_HEAP_BYTES);
            } else {
                long middle = tooSmall == 0 ? enough / 4 : (long) Math.sqrt((double) tooSmall * enough);
                next = raisedByLiveBytes ? justAbove : Math.max(justAbove, Alignment.down(middle, STEP_BYTES));
            }
        }
    }
}
