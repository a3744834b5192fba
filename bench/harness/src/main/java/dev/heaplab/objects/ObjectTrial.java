package dev.heaplab.objects;

import dev.heaplab.bench.Curves;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.ProcessMemory;
import dev.heaplab.bench.Team;
import dev.heaplab.bench.Trial;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.HdrHistogram.Histogram;

/** Runs a program on each of some threads, all in one host. An op is one whole iteration. */
final class ObjectTrial implements Trial {
    /** So that a checksum is exact in a spreadsheet and in JavaScript. */
    private static final long CHECKSUM_MASK = (1L << 48) - 1;

    private static final int LATENCY_DIGITS = 2;

    private final List<Histogram> latencies = new ArrayList<>();
    private final Host host;
    private final Team team;
    private final Consumer<Figures> mapPass;

    private boolean measuring;
    private long measuredIterations;
    private long iterations;
    /** Of the first iteration, since some programs go on from where the last one ended. */
    private long checksum;

    private ObjectTrial(Host host, int threads, Consumer<Figures> mapPass) {
        this.mapPass = mapPass;
        this.host = host;
        this.team = new Team(threads);
    }

    static ObjectTrial open(Host host, int threads, long seed, Consumer<Figures> mapPass) {
        ObjectTrial trial = new ObjectTrial(host, threads, mapPass);
        try {
            for (int thread = 0; thread < threads; thread++) {
                Histogram latency = new Histogram(LATENCY_DIGITS);
                trial.latencies.add(latency);
                host.add(new Share(thread, threads, seed, latency::recordValue));
            }
            trial.onAll(Program::setUp);
            return trial;
        } catch (RuntimeException | Error e) {
            trial.close();
            throw e;
        }
    }

    @Override
    public void prepare() {
        onAll(Program::prepare);
    }

    @Override
    public long iterate() {
        if (measuring) {
            measuredIterations++;
            host.startTiming();
        }
        addToChecksum(sumOverAll(Program::run));
        if (measuring) {
            host.stopTiming();
        }
        return 1;
    }

    @Override
    public void finish() {
        addToChecksum(sumOverAll(Program::check));
        iterations++;
    }

    @Override
    public void startMeasuring() {
        measuring = true;
        latencies.forEach(Histogram::reset);
        onGuest(GuestForm::startMeasuring);
    }

    @Override
    public void report(Figures figures) {
        figures.put(ObjectFigures.RESIDENT, ProcessMemory.residentBytes());
        figures.put(ObjectFigures.HUGE_PAGES, ProcessMemory.hugePageBytes());
        onGuest(GuestForm::handOverLatencies);
        host.pauses().report(measuredIterations, figures);
        Histogram requests = latencies();
        if (requests.getTotalCount() > 0) {
            figures.put(ObjectFigures.REQUEST_P50, requests.getValueAtPercentile(50));
            figures.put(ObjectFigures.REQUEST_P99, requests.getValueAtPercentile(99));
            figures.put(ObjectFigures.REQUEST_P999, requests.getValueAtPercentile(99.9));
            figures.put(ObjectFigures.REQUEST_MAX, requests.getMaxValue());
            figures.putCurve(Curves.LATENCY, Curves.percentiles(requests, nanos -> nanos));
        }
        host.report(figures);
        figures.put(ObjectFigures.CHECKSUM, checksum());
    }

    @Override
    public void map(Figures figures) {
        mapPass.accept(figures);
    }

    @Override
    public void close() {
        team.close();
        host.close();
    }

    /** Of all threads. */
    Histogram latencies() {
        Histogram all = new Histogram(LATENCY_DIGITS);
        latencies.forEach(all::add);
        return all;
    }

    long checksum() {
        return checksum & CHECKSUM_MASK;
    }

    private void addToChecksum(long part) {
        checksum += iterations == 0 ? part : 0;
    }

    private void onGuest(Consumer<GuestForm> step) {
        onAll(program -> {
            if (program instanceof GuestForm guest) {
                step.accept(guest);
            }
        });
    }

    private void onAll(Consumer<Program> step) {
        sumOverAll(program -> {
            step.accept(program);
            return 0;
        });
    }

    private long sumOverAll(ToLongFunction<Program> step) {
        AtomicLong sum = new AtomicLong();
        team.run(thread -> sum.addAndGet(host.call(thread, step)));
        return sum.get();
    }
}
