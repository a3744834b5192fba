package dev.heaplab.blocks.workload;

import dev.heaplab.blocks.Blocks;

/** Allocates and frees runs of neighbouring slots, in order. */
final class Runs {
    /** Short, so that the JIT compiles each loop as a whole method early on. */
    private static final int STRETCH = 512;

    private Runs() {}

    static void allocate(Blocks blocks, int first, int count, long sizeBytes) {
        for (int from = first, end = first + count; from < end; from += STRETCH) {
            allocateStretch(blocks, from, Math.min(end, from + STRETCH), sizeBytes);
        }
    }

    static void free(Blocks blocks, int first, int count) {
        for (int from = first, end = first + count; from < end; from += STRETCH) {
            freeStretch(blocks, from, Math.min(end, from + STRETCH));
        }
    }

    private static void allocateStretch(Blocks blocks, int from, int to, long sizeBytes) {
        for (int slot = from; slot < to; slot++) {
            blocks.allocateMarked(slot, sizeBytes);
        }
    }

    private static void freeStretch(Blocks blocks, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            blocks.freeMarked(slot);
        }
    }
}
