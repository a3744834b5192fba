package dev.heaplab.bench.engine;

import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figure.Unit;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Trial;
import java.util.List;

/** Measures one configuration in this JVM. */
public final class Measurement {
    public static final Figure NANOS_PER_OP = new Figure("nanosPerOp", Unit.NANOS, "time/op", true);
    /** In one iteration. */
    public static final Figure OPS = new Figure("ops", Unit.NUMBER);
    /** Of one iteration. */
    public static final Figure MILLIS = new Figure("millis", Unit.MILLIS);

    public static final Figure ITERATIONS = new Figure("iterations", Unit.NUMBER);
    /** The JIT's working time as a share of the measuring time. A large one means that the warm-up was too short. */
    public static final Figure JIT_SHARE = new Figure("jitShare", Unit.SHARE);

    public static final Figure JAVA_HEAP_BYTES_PER_OP = new Figure("javaHeapBytesPerOp", Unit.BYTES, "garbage/op");

    /** Of all the process's threads in one iteration. */
    public static final Figure CPU_MILLIS = new Figure("cpuMillis", Unit.MILLIS, "CPU/iteration");
    /** Collections of the JVM that hosts the subject, in one iteration. They are part of its time. */
    public static final Figure HOST_PAUSES = new Figure("hostPauses", Unit.NUMBER);

    public static final Figure HOST_PAUSE_MILLIS = new Figure("hostPauseMillis", Unit.MILLIS);
    /** How much longer an iteration took in the first half of the measuring time than in the second. */
    public static final Figure DRIFT = new Figure("drift", Unit.SHARE);

    /** By how much the warm-up went past its least time, because the JIT was busy. */
    public static final Figure EXTRA_WARM_UP = new Figure("extraWarmupMillis", Unit.MILLIS);

    public static final Figure OWN_MINIMUM_HEAP = new Figure("ownMinimumHeapBytes", Unit.BYTES, "min heap");

    /** The figures that come from the engine, not from a trial. */
    public static final List<Figure> FIGURES = List.of(
            NANOS_PER_OP,
            OPS,
            MILLIS,
            ITERATIONS,
            CPU_MILLIS,
            HOST_PAUSES,
            HOST_PAUSE_MILLIS,
            JIT_SHARE,
            DRIFT,
            EXTRA_WARM_UP,
            JAVA_HEAP_BYTES_PER_OP,
            OWN_MINIMUM_HEAP);

    private Measurement() {}

    public static Outcome run(Configuration planned, Schedule schedule) {
        try (Trial trial = Workloads.of(planned).open(planned)) {
            Figures figures = new Figures();
            ProcessMeter meter = new ProcessMeter(planned);
            if (schedule.measuring().isZero()) {
                timeOnce(trial, meter, figures);
            } else {
                TrialBenchmark.time(trial, meter, schedule, figures);
            }
            meter.report(figures);
            trial.report(figures);
            if (schedule.inspect()) {
                trial.inspect(figures);
                if (!schedule.measuring().isZero()) {
                    trial.map(figures);
                }
            }
            return Outcome.of(figures);
        } catch (Throwable thrown) {
            return Outcome.of(thrown);
        }
    }

    static void putTimes(Figures figures, double nanos, long ops, long iterations) {
        figures.put(NANOS_PER_OP, nanos / ops);
        figures.put(OPS, ops / iterations);
        figures.put(MILLIS, nanos / iterations / 1e6);
        figures.put(ITERATIONS, iterations);
    }

    private static void timeOnce(Trial trial, ProcessMeter meter, Figures figures) {
        trial.startMeasuring();
        trial.prepare();
        meter.start();
        long start = System.nanoTime();
        long ops = trial.iterate();
        long nanos = System.nanoTime() - start;
        meter.stop();
        trial.finish();
        putTimes(figures, (double) nanos, ops, 1);
    }
}
