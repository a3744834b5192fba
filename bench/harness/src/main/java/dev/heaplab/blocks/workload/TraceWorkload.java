package dev.heaplab.blocks.workload;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Plan;
import dev.heaplab.blocks.Pattern;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import dev.heaplab.plugin.Settings;
import dev.heaplab.trace.Trace;
import java.util.List;
import java.util.stream.Stream;

/** The replay of a recorded trace, which has no seed. */
abstract class TraceWorkload extends AllocatorWorkload {
    abstract Trace read();

    @Override
    public Plan plan(Configuration requested) {
        Plan plan = super.plan(requested);
        return new Plan(plan.configuration().without(Axis.SEED), plan.plugins());
    }

    @Override
    public List<Figure> figures() {
        return Stream.concat(super.figures().stream(), Replay.FIGURES.stream()).toList();
    }

    @Override
    protected Pattern pattern(int threads, long seed, Settings settings) {
        return new Replay(read(), threads);
    }
}
