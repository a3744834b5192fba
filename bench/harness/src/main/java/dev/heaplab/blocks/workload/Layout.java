package dev.heaplab.blocks.workload;

import dev.heaplab.plugin.ConfigurationException;

/** Runs of slots, usually one for each thread, far enough apart that they share no cache line. */
record Layout(int runs, int slotsEach) {
    static final int MAX_SLOTS = 100_000_000;

    /** Odd, so that the same place in two runs has different marks. */
    private static final int GAP_SLOTS = 33;

    Layout {
        if ((long) slotsEach * runs > MAX_SLOTS) {
            throw new ConfigurationException(
                    "A workload holds at most 100 million blocks at once; use smaller parameters or fewer threads.");
        }
    }

    int first(int run) {
        return run * (slotsEach + GAP_SLOTS) + GAP_SLOTS / 2;
    }

    int slots() {
        return runs * (slotsEach + GAP_SLOTS);
    }
}
