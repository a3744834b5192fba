package dev.heaplab.bench.engine;

import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Trial;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The one JMH benchmark behind {@code compare}: each invocation is an iteration of a {@link Trial}. It runs in a JVM
 * that {@link Fork} has started for it alone, since JMH's own forks can be given neither an environment nor a deadline.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class TrialBenchmark {
    /** Warm-up and measuring are each this many JMH iterations, and so at least this many of the trial's. */
    private static final int PERIODS = 2;

    /** For how long the JIT must have been idle. */
    private static final long IDLE_NANOS = 300_000_000;

    /** JMH creates the benchmark's instance, so this is how the trial reaches it. */
    private static volatile @Nullable Tally current;

    private final Tally tally = Objects.requireNonNull(current, "this benchmark is started by heaplab compare");

    private static final class Tally {
        final Trial trial;
        final ProcessMeter meter;
        final WarmUp warmUp;
        boolean measuring;
        long ops;
        int endedPeriods;
        long extraWarmUpNanos;

        /** Since this period began, or since measuring did. */
        JitWatch jit = new JitWatch();

        Tally(Trial trial, ProcessMeter meter, WarmUp warmUp) {
            this.warmUp = warmUp;
            this.meter = meter;
            this.trial = trial;
        }
    }

    @Setup(Level.Iteration)
    public void startPeriod(IterationParams period) {
        if (tally.measuring) {
            return;
        }
        if (period.getType() == IterationType.MEASUREMENT) {
            tally.measuring = true;
            tally.ops = 0;
            tally.meter.reset();
            tally.trial.startMeasuring();
        }
        tally.jit = new JitWatch();
    }

    /** JMH's warm-up has a fixed length, so the rest of it is run from here. */
    @TearDown(Level.Iteration)
    public void endPeriod() {
        if (tally.measuring || ++tally.endedPeriods < PERIODS) {
            return;
        }
        long mostNanos = tally.warmUp.most().minus(tally.warmUp.least()).toNanos();
        while (tally.extraWarmUpNanos < mostNanos && !tally.jit.wasIdle()) {
            tally.jit = new JitWatch();
            do {
                prepare();
                iterate();
                finish();
            } while (tally.jit.elapsedNanos() < IDLE_NANOS);
            tally.extraWarmUpNanos += tally.jit.elapsedNanos();
        }
    }

    @Setup(Level.Invocation)
    public void prepare() {
        tally.trial.prepare();
        tally.meter.start();
    }

    @Benchmark
    public void iterate() {
        tally.ops += tally.trial.iterate();
    }

    @TearDown(Level.Invocation)
    public void finish() {
        tally.meter.stop();
        tally.trial.finish();
    }

    static void time(Trial trial, ProcessMeter meter, Schedule schedule, Figures figures) throws Throwable {
        Tally tally = new Tally(trial, meter, schedule.warmUp());
        current = tally;
        long iterations = 0;
        double nanos = 0;
        double garbageBytes = 0;
        List<IterationResult> periods = List.copyOf(run(schedule));
        for (IterationResult period : periods) {
            long invocations = period.getMetadata().getMeasuredOps();
            iterations += invocations;
            nanos += invocations * period.getPrimaryResult().getScore();
            Result<?> garbage = period.getSecondaryResults().get("gc.alloc.rate.norm");
            garbageBytes += garbage == null ? Double.NaN : invocations * garbage.getScore();
        }
        Measurement.putTimes(figures, nanos, tally.ops, iterations);
        figures.put(Measurement.JIT_SHARE, tally.jit.share());
        figures.put(Measurement.EXTRA_WARM_UP, tally.extraWarmUpNanos / 1e6);
        figures.put(
                Measurement.DRIFT,
                periods.getFirst().getPrimaryResult().getScore()
                                / periods.getLast().getPrimaryResult().getScore()
                        - 1);
        if (schedule.profileGarbage()) {
            figures.put(Measurement.JAVA_HEAP_BYTES_PER_OP, garbageBytes / tally.ops);
        }
    }

    private static Collection<IterationResult> run(Schedule schedule) throws Throwable {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(TrialBenchmark.class.getName()))
                .forks(0)
                .warmupIterations(schedule.warmUp().most().isZero() ? 0 : PERIODS)
                .warmupTime(period(schedule.warmUp().least()))
                .measurementIterations(PERIODS)
                .measurementTime(period(schedule.measuring()))
                .timeout(TimeValue.days(365))
                .syncIterations(false)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (schedule.profileGarbage()) {
            options = options.addProfiler(GCProfiler.class);
        }
        try {
            return new Runner(options.build()).runSingle().getAggregatedResult().getIterationResults();
        } catch (RunnerException e) {
            // JMH hangs what the benchmark threw on the cause, as a suppressed exception.
            Throwable cause = e.getCause();
            throw cause != null && cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : e;
        }
    }

    private static TimeValue period(Duration total) {
        return TimeValue.nanoseconds(total.toNanos() / PERIODS);
    }
}
