package dev.heaplab.cli.check;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Trial;
import dev.heaplab.bench.Workload;
import dev.heaplab.bench.engine.Fork;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.bench.engine.Schedule;
import dev.heaplab.plugin.ConfigurationException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import net.jqwik.api.Example;
import org.opentest4j.TestAbortedException;

/** What a workload must do, at the size that its parameters give it. */
final class WorkloadContract {
    private WorkloadContract() {}

    static final class OfBlocks {
        @Example
        void everyCallIsValid() {
            run(plan(Map.of(Axis.VERIFY, "true")), 1);
        }

        @Example
        void itRunsTwiceOnTwoThreads() {
            run(onTwoThreads(), 2);
        }
    }

    static final class OfObjects {
        /** Collecting so often is slow, so only the first part of the work is checked. */
        private static final Duration STRESS_TIME = Duration.ofSeconds(2);

        @Example
        void bothFormsGiveOneChecksum() {
            Plan peer = plan(Map.of(Axis.COLLECTOR, "hotspot-serial"));
            Outcome plain = Fork.run(peer, Schedule.once(false), Duration.ofDays(1), System.err::print);
            if (!plain.isOk()) {
                throw new AssertionError("the plain form fails: " + plain.message());
            }
            expectSame("on HotSpot", plain.figures(), run(plan(Map.of()), 1));
        }

        @Example
        void threadsDoNotChangeTheChecksum() {
            expectSame("on two threads", run(onTwoThreads(), 1), run(plan(Map.of()), 1));
        }

        @Example
        void usesNoRawReferenceAfterASafepoint() throws InterruptedException {
            Plan plan = plan(Map.of(Axis.COLLECTOR, "semispace", Axis.VERIFY, "true", Axis.GC_EVERY, "7"));
            FutureTask<Figures> work = new FutureTask<>(() -> run(plan, 1));
            Thread worker = Thread.ofPlatform().daemon().start(work);
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            // Processor time, so that a busy machine checks no less.
            while (worker.isAlive() && threads.getThreadCpuTime(worker.threadId()) < STRESS_TIME.toNanos()) {
                worker.join(50);
            }
            if (work.state() == Future.State.FAILED) {
                throw new AssertionError(work.exceptionNow().getMessage(), work.exceptionNow());
            }
        }

        private static void expectSame(String where, Figures found, Figures usual) {
            Object checksum = found.values().get("checksum");
            Object expected = usual.values().get("checksum");
            if (!Objects.equals(checksum, expected)) {
                throw new AssertionError("the checksum is %s, but %s %s".formatted(expected, checksum, where));
            }
        }
    }

    private static Plan onTwoThreads() {
        try {
            return plan(Map.of(Axis.THREADS, "2"));
        } catch (ConfigurationException e) {
            throw new TestAbortedException(e.getMessage(), e);
        }
    }

    private static Workload workload() {
        return (Workload) Contracts.target().plugin();
    }

    private static Plan plan(Map<Axis, String> choices) {
        Configuration requested = Configuration.of(workload().side(), workload().name())
                .withParameters(Contracts.target().settings().values())
                .with(Axis.SEED, Contracts.seed());
        for (Map.Entry<Axis, String> choice : choices.entrySet()) {
            requested = requested.with(choice.getKey(), choice.getValue());
        }
        return workload().plan(requested);
    }

    private static Figures run(Plan plan, int iterations) {
        try (Trial trial = workload().open(plan.configuration())) {
            trial.startMeasuring();
            for (int iteration = 0; iteration < iterations; iteration++) {
                trial.prepare();
                trial.iterate();
                trial.finish();
            }
            Figures figures = new Figures();
            trial.report(figures);
            return figures;
        }
    }
}
