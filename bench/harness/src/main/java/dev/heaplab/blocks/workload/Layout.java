package dev.heaplab.blocks.workload;

import dev.heaplab.plugin.ConfigurationException;

/** Gives each thread a run of slots of its own, far enough from the next that they share no cache line. */
record Layout(int threads, int slotsEach) {
    static final int MAX_SLOTS = 100_000_000;

    /** Odd, so that the same place in two runs has different marks. */
    private static final int GAP_SLOTS = 33;

    Layout {
        if ((long) slotsEach * threads > MAX_SLOTS) {
            throw new ConfigurationException(
                    "A workload holds at most 100 million blocks at once; use smaller parameters or fewer threads.");
        }
    }

    int first(int thread) {
        return thread * (slotsEach + GAP_SLOTS) + GAP_SLOTS / 2;
    }

    int slots() {
        return threads * (slotsEach + GAP_SLOTS);
    }
}
