package dev.heaplab.heap;

import dev.heaplab.alloc.Counters;

/**
 * A heap's totals, as the framework measured them.
 *
 * @param collections every pause, the steps of concurrent cycles included
 * @param maxPauseNanos the longest that mutators were stopped, which may span a failed collection and the next
 * @param heldBytes pages held now for objects, copy reserves and handles
 * @param sideTableBytes the most that side tables had resident
 * @param counters the sum over all mutators
 */
public record HeapStatistics(
        long collections,
        long fullCollections,
        long pauseNanos,
        long maxPauseNanos,
        long capacityBytes,
        long heldBytes,
        long peakHeldBytes,
        long sideTableBytes,
        Counters counters) {

    public long peakFootprintBytes() {
        return peakHeldBytes + sideTableBytes;
    }
}
