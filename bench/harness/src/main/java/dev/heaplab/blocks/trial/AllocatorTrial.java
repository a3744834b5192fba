package dev.heaplab.blocks.trial;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.SharingCosts;
import dev.heaplab.bench.Trial;
import dev.heaplab.blocks.Exhausted;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.Subject;
import dev.heaplab.plugin.Sizes;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Times a pattern on a subject with nothing in between, and leaves whatever needs an observer to later passes. */
final class AllocatorTrial implements Trial {
    private final Configuration planned;
    private final Supplier<Subject> subjects;
    private final ResidentMemory resident;
    private final Session session;
    private final SharingCosts sharing;
    private final @Nullable Verifier verifier;

    private long lastOps;

    AllocatorTrial(Configuration planned, Pattern pattern, Supplier<Subject> subjects) {
        this.planned = planned;
        this.subjects = subjects;
        this.resident = new ResidentMemory();
        this.session = new Session(pattern, subjects.get(), planned.threads());
        this.sharing = new SharingCosts(session.crew().counters(), planned.has(Axis.PATH));
        this.verifier = planned.has(Axis.VERIFY) && session.subject() instanceof HeapSubject heap
                ? new Verifier(heap, pattern.slots())
                : null;
        if (verifier != null) {
            session.crew().observe(verifier);
        }
    }

    @Override
    public void prepare() {
        try {
            session.prepare();
        } catch (Exhausted e) {
            throw explained(e);
        }
        sharing.beginIteration();
    }

    @Override
    public long iterate() {
        try {
            lastOps = session.iterate();
        } catch (Exhausted e) {
            throw explained(e);
        }
        return lastOps;
    }

    @Override
    public void finish() {
        sharing.endIteration(lastOps);
        if (verifier == null) {
            session.empty();
        } else {
            verifier.checkEverything();
            session.empty();
            verifier.restart();
        }
    }

    @Override
    public void startMeasuring() {
        sharing.clear();
    }

    @Override
    public void report(Figures figures) {
        session.pattern().describe(figures);
        sharing.report(figures);
        // One more iteration, because reading the mappings during a timed one would set the JIT to work.
        prepare();
        iterate();
        ResidentMemory.Growth growth = resident.growth(session);
        finish();
        figures.put(BlockFigures.RESIDENT_GROWTH, growth.bytes());
        figures.put(BlockFigures.HUGE_PAGE_SHARE, growth.hugePageShare());
    }

    @Override
    public void inspect(Figures figures) {
        try {
            LatencyPass.run(session, figures);
            session.close();
            Census.run(session.pattern(), subjects, planned.threads(), figures);
        } catch (Exhausted e) {
            throw explained(e);
        }
    }

    @Override
    public void map(Figures figures) {
        try {
            if (session.subject() instanceof HeapSubject) {
                BlockMapPass.run(session.pattern(), (HeapSubject) subjects.get(), planned.threads(), lastOps, figures);
            }
        } catch (Exhausted e) {
            throw explained(e);
        }
    }

    @Override
    public void close() {
        session.close();
    }

    private OutOfMemoryError explained(Exhausted e) {
        String advice = planned.has(Axis.HEAP)
                ? " in a heap of " + Sizes.format(planned.number(Axis.HEAP)) + "; --heap sets its size"
                : "";
        return new OutOfMemoryError(planned.get(Axis.ALLOCATOR) + " has " + e.getMessage() + advice);
    }
}
