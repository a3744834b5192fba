package dev.heaplab.heap;

import dev.heaplab.collector.Pause;
import java.util.List;
import java.util.Map;

/**
 * One collection, or one stop-the-world step of a concurrent one. The heap measures the times. Used, copied and
 * promoted bytes and the notes are the collector's own word.
 *
 * @param id counts from 0
 * @param kind the collector's name for it, such as "Young" or "Full"
 * @param startNanos since the heap was created
 * @param safepointNanos the time that it took to stop all mutators
 * @param pauseNanos the whole pause, with {@code safepointNanos} and without verification
 * @param usedBeforeBytes objects and the handle pool
 * @param capacityBytes after any resizing
 */
public record CollectionEvent(
        int id,
        String kind,
        Pause.Scope scope,
        Cause cause,
        long startNanos,
        long safepointNanos,
        long pauseNanos,
        List<Phase> phases,
        long usedBeforeBytes,
        long usedAfterBytes,
        long capacityBytes,
        long copiedBytes,
        long promotedBytes,
        Map<String, Long> notes) {

    /** A timed part of a collection; {@code startNanos} counts from the heap's creation. */
    public record Phase(String name, long startNanos, long nanos) {}

    public long freedBytes() {
        return Math.max(0, usedBeforeBytes - usedAfterBytes);
    }
}
