package dev.heaplab.trace;

import java.util.Map;

/**
 * What a trace holds.
 *
 * @param format the name of the file's format
 * @param ops the recorded calls, frees of null included
 * @param peakLiveBytes the greatest sum of requested bytes
 * @param threads the recorded threads that made a call
 * @param remoteFrees frees by a thread other than the one that allocated, or last reallocated, the block
 * @param tolerated how often each quirk occurred; only those that did
 */
public record TraceSummary(
        String format,
        long ops,
        long peakLiveBytes,
        long liveBlocksAtEnd,
        long liveBytesAtEnd,
        int threads,
        long remoteFrees,
        Map<Quirk, Long> tolerated) {}
