package dev.heaplab.heap;

import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Budget;
import dev.heaplab.memory.PageSource;
import dev.heaplab.sizing.SizingPolicy;
import java.util.List;

/** Keeps a heap's budget between its bounds, and its resident pages within the budget. Used during pauses. */
final class Capacity {
    private final Budget budget;
    private final long minBytes;
    private final long maxBytes;
    private final SizingPolicy policy;
    private final List<PageSource> sources;
    private long highestBytes;
    private long lastNanos;
    private long lastPauseNanos;

    Capacity(Budget budget, long minBytes, long maxBytes, SizingPolicy policy, List<PageSource> sources) {
        this.budget = budget;
        this.minBytes = minBytes;
        this.maxBytes = maxBytes;
        this.policy = policy;
        this.sources = sources;
    }

    long maxBytes() {
        return maxBytes;
    }

    /**
     * Asks the policy, but does not shrink to within a step of growth of the pages that are held. Scattered survivors
     * can hold far more than the policy sees, and a heap with no room beside them would collect for every page.
     */
    void resize(long liveBytes, long requestBytes, Recorder recorder) {
        long now = recorder.now();
        long pauseNanos = recorder.pauseNanos();
        long wanted = policy.capacityBytes(new SizingPolicy.Observation(
                budget.limitBytes(), liveBytes + requestBytes, pauseNanos - lastPauseNanos, now - lastNanos));
        set(Math.max(wanted, Math.min(budget.limitBytes(), grown(budget.heldBytes(), requestBytes))));
        lastNanos = now;
        lastPauseNanos = pauseNanos;
    }

    /** Grows because a request has failed; false at the maximum. */
    boolean grow(long requestBytes) {
        long before = budget.limitBytes();
        set(grown(before, requestBytes));
        return budget.limitBytes() > before;
    }

    /**
     * Gives idle pages to the operating system if they and the held ones pass the budget. All go, because the heap cannot
     * tell which of them the collector will use again.
     */
    void trim() {
        if (sources.stream().mapToLong(PageSource::retainedBytes).sum() > budget.availableBytes()) {
            sources.forEach(source -> source.trim(0));
        }
    }

    /** Whether the capacity has fallen to half of what it was at some time since this last said so. */
    boolean hasHalved() {
        boolean halved = budget.limitBytes() <= highestBytes / 2;
        highestBytes = halved ? budget.limitBytes() : highestBytes;
        return halved;
    }

    private static long grown(long bytes, long requestBytes) {
        return bytes + Math.max(requestBytes, bytes / 4);
    }

    private void set(long bytes) {
        budget.limit(Alignment.up(Math.clamp(bytes, minBytes, maxBytes), PageSource.PAGE_BYTES));
        highestBytes = Math.max(highestBytes, budget.limitBytes());
    }
}
