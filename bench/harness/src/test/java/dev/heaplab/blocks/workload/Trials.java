package dev.heaplab.blocks.workload;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.Side;
import dev.heaplab.bench.Trial;
import dev.heaplab.blocks.trial.AllocatorWorkload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A workload with parameters small enough for a test. */
record Trials(AllocatorWorkload workload, Configuration requested) {
    /** Three threads that hand blocks on, with every kind of call: 12 ops, and at most 5,164 live bytes. */
    private static final String TRACE = """
            1: malloc 0x10 100
            2: calloc 0x20 4 16
            3: memalign 0x1000 256 40
            2: realloc 0x30 0x10 5000
            1: malloc 0x40 0
            1: malloc 0x50 60
            3: free 0x30
            3: free 0x0
            2: free 0x40
            1: free 0x1000
            2: realloc 0x60 0x20 8
            3: malloc 0x70 1
            """;

    static Trials of(AllocatorWorkload workload, String... parameters) {
        return new Trials(workload, Configuration.of(Side.ALLOCATOR, workload.name()))
                .with(Axis.HEAP, 256 << 20)
                .set(parameters);
    }

    static Trials[] all() {
        return new Trials[] {
            of(new Threadtest(), "blocks=3000", "rounds=2"),
            of(new RandomReplace(), "slots=100", "steps=3000"),
            of(new Larson(), "slots=200", "steps=1500", "rounds=3"),
            of(new ProducerConsumer(), "batch=600", "queue=3", "rounds=11", "remote=0.75"),
            of(new CacheScratch(), "rounds=20", "writes=30"),
            of(new Mixed(), "rounds=2", "steps=1500", "slots=50", "retained=70", "shared=20"),
            of(new Large(), "blocks=4", "steps=9", "min-size=100k", "max-size=1m"),
            of(new AllocateOnly(), "capacity=64k", "skew=3"),
            handOvers()
        };
    }

    static Trials handOvers() {
        return trace(TRACE);
    }

    static Trials trace(String text) {
        try {
            Path file = Files.writeString(Files.createTempFile("heaplab-", ".txt"), text);
            file.toFile().deleteOnExit();
            return trace(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Trials trace(Path file) {
        return of((AllocatorWorkload) new TraceFiles().load(file).orElseThrow());
    }

    Trials with(Axis axis, Object value) {
        return new Trials(workload, requested.with(axis, value));
    }

    Trials set(String... parameters) {
        Configuration changed = requested;
        for (String parameter : parameters) {
            String[] parts = parameter.split("=", 2);
            changed = changed.withParameter(parts[0], parts[1]);
        }
        return new Trials(workload, changed);
    }

    Configuration planned() {
        return workload.plan(requested).configuration();
    }

    Trial open(Spy allocator) {
        return workload.open(planned(), allocator);
    }

    /** The figures of two iterations, with {@code ops}. */
    Map<String, Object> run() {
        return measure(false);
    }

    /** As {@link #run}, with those of the untimed passes. */
    Map<String, Object> inspect() {
        return measure(true);
    }

    static long round(Trial trial) {
        trial.prepare();
        long ops = trial.iterate();
        trial.finish();
        return ops;
    }

    private Map<String, Object> measure(boolean inspect) {
        try (Trial trial = workload.open(planned())) {
            round(trial);
            trial.startMeasuring();
            long ops = round(trial);
            var figures = new Figures();
            trial.report(figures);
            if (inspect) {
                trial.inspect(figures);
            }
            Map<String, Object> values = new HashMap<>(figures.values());
            values.put("ops", ops);
            return values;
        }
    }

    @Override
    public String toString() {
        return workload.name();
    }
}
