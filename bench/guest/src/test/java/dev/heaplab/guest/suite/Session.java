package dev.heaplab.guest.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.heaplab.collector.Trait;
import dev.heaplab.contract.Variant;
import dev.heaplab.guest.Guest;
import dev.heaplab.guest.GuestOptions;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.plugin.Sizes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs programs under one configuration. Those that can share a guest do, so the JDK's code is translated once. */
final class Session implements AutoCloseable {
    static final long HEAP_BYTES = 16 * Sizes.MIB;
    static final long DIRECT_BYTES = 4 * Sizes.MIB;
    private static final long UNCOLLECTED_HEAP_BYTES = 256 * Sizes.MIB;
    private static final long THREADED_HEAP_BYTES = 3 * Sizes.MIB;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path classes;
    private final Variant variant;
    private final Checks checks;
    private final int hotCalls;
    private final boolean threaded;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private Heap heap;
    private Guest guest;
    private boolean hasReturned;

    /** Either of these keeps the mutators off their fastest paths. */
    record Checks(int gcEvery, boolean verify) {}

    /** Threaded programs have sessions of their own, with a smaller heap, so that the others run without polls. */
    Session(Path classes, Variant variant, Checks checks, int hotCalls, boolean threaded) {
        this.classes = classes;
        this.variant = variant;
        this.checks = checks;
        this.hotCalls = hotCalls;
        this.threaded = threaded;
    }

    boolean canRun(Program program) {
        return program.isThreaded() == threaded && (collects() || !program.needsCollection());
    }

    Ending run(Program program) {
        if (guest == null || !hasReturned || guest.hasEnded() || program.runsAlone()) {
            restart();
        }
        output.reset();
        errors.reset();
        hasReturned = false;
        int status = assertTimeoutPreemptively(
                PATIENCE,
                () -> program.runsAlone()
                        ? guest.run(program.name(), Program.ARGUMENTS)
                        : guest.callMain(program.name(), List.of()),
                program + " hangs");
        hasReturned = true;
        // As of any process, only the low byte of the status can be seen.
        return new Ending(status & 0xff, output.toString(UTF_8), errors.toString(UTF_8));
    }

    @Override
    public void close() {
        if (guest != null) {
            guest.close();
            heap.close();
            guest = null;
        }
    }

    @Override
    public String toString() {
        return variant + " gc-every=" + checks.gcEvery() + " verify=" + checks.verify() + " hot-calls=" + hotCalls;
    }

    private boolean collects() {
        return !variant.collector().traits().contains(Trait.NEVER_COLLECTS);
    }

    private void restart() {
        close();
        HeapConfig config = variant.config(
                        threaded ? THREADED_HEAP_BYTES : collects() ? HEAP_BYTES : UNCOLLECTED_HEAP_BYTES)
                .gcEvery(checks.gcEvery())
                .verify(checks.verify());
        GuestOptions options = new GuestOptions(List.of(classes))
                .maxDirectBytes(DIRECT_BYTES)
                .hotCalls(hotCalls)
                .property("stdout.encoding", "UTF-8")
                .property("stderr.encoding", "UTF-8")
                .streams(
                        new ByteArrayInputStream(Program.input()),
                        new PrintStream(output, true, UTF_8),
                        new PrintStream(errors, true, UTF_8));
        heap = config.create();
        guest = new Guest(heap, config.maxBytes(), options);
    }
}
