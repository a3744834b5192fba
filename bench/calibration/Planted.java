import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Trial;
import dev.heaplab.bench.Workload;
import dev.heaplab.bench.engine.Workloads;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Plugin;
import java.util.List;
import java.util.stream.Stream;

/** A real workload whose subject comes in variants with known differences. */
public final class Planted implements Workload {
    private enum Variant {
        ORIGINAL,
        COPY,
        SLOWED
    }

    private static final double SLOWDOWN = 0.1;
    private static final Parameter<Variant> VARIANT =
            Parameter.choice("variant", Variant.ORIGINAL, "slowed takes 10% longer");

    /** Owns the parameter, since one of the workload's own would make each variant a task apart. */
    private record Variants(List<Parameter<?>> parameters) implements Plugin {}

    @Override
    public Side side() {
        return Side.ALLOCATOR;
    }

    @Override
    public List<Figure> figures() {
        return real().figures();
    }

    @Override
    public Plan plan(Configuration requested) {
        Plan plan = real().plan(requested);
        Stream<Plugin> variants = Stream.of(new Variants(List.of(VARIANT)));
        return new Plan(plan.configuration(), Stream.concat(plan.plugins().stream(), variants).toList());
    }

    @Override
    public Trial open(Configuration planned) {
        return new Slowed(real().open(planned), planned.settings().get(VARIANT) == Variant.SLOWED ? SLOWDOWN : 0);
    }

    private static Workload real() {
        return Workloads.installed("threadtest").getFirst();
    }

    /** Spins for a share of the time that each iteration took. */
    private record Slowed(Trial real, double share) implements Trial {
        @Override
        public long iterate() {
            long start = System.nanoTime();
            long ops = real.iterate();
            long end = start + (long) ((System.nanoTime() - start) * (1 + share));
            while (System.nanoTime() - end < 0) {
                Thread.onSpinWait();
            }
            return ops;
        }

        @Override
        public void prepare() {
            real.prepare();
        }

        @Override
        public void finish() {
            real.finish();
        }

        @Override
        public void startMeasuring() {
            real.startMeasuring();
        }

        @Override
        public void report(Figures figures) {
            real.report(figures);
        }

        @Override
        public void close() {
            real.close();
        }
    }
}
