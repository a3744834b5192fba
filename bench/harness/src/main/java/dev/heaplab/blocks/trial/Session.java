package dev.heaplab.blocks.trial;

import dev.heaplab.blocks.Blocks;
import dev.heaplab.blocks.Crew;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.Subject;

/** A pattern, a subject and the threads that bring them together. */
record Session(Pattern pattern, Subject subject, Crew crew) implements AutoCloseable {
    Session(Pattern pattern, Subject subject, int threads) {
        this(pattern, subject, new Crew(subject, threads));
    }

    void prepare() {
        pattern.prepare(crew);
    }

    long iterate() {
        return pattern.iterate(crew);
    }

    /** Checks and frees what an iteration left. Each thread empties its own slots, which so stay in its core's cache. */
    void empty() {
        pattern.check(crew);
        boolean wasReset = (pattern.endsWithReset() || !subject.reusesFreedBlocks()) && subject.reset();
        long slots = pattern.slots();
        crew.each((thread, blocks) -> {
            int from = (int) (slots * thread / crew.threads());
            int to = (int) (slots * (thread + 1) / crew.threads());
            if (wasReset) {
                subject.forget(from, to);
            } else {
                free(blocks, from, to);
            }
            return 0;
        });
    }

    private static void free(Blocks blocks, int from, int to) {
        for (int slot = from; slot < to; slot++) {
            if (blocks.holds(slot)) {
                blocks.free(slot);
            }
        }
    }

    @Override
    public void close() {
        crew.close();
        subject.close();
    }
}
