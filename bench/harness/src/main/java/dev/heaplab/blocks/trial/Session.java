package dev.heaplab.blocks.trial;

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

    /** Checks and frees what an iteration left. */
    void empty() {
        pattern.check(crew);
        if ((pattern.endsWithReset() || !subject.reusesFreedBlocks()) && subject.reset()) {
            return;
        }
        long slots = pattern.slots();
        crew.each((thread, blocks) -> {
            int end = (int) (slots * (thread + 1) / crew.threads());
            for (int slot = (int) (slots * thread / crew.threads()); slot < end; slot++) {
                if (blocks.holds(slot)) {
                    blocks.free(slot);
                }
            }
            return 0;
        });
    }

    @Override
    public void close() {
        crew.close();
        subject.close();
    }
}
