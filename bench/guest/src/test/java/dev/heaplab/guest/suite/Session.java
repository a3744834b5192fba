package dev.heaplab.guest.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.List;

/** Runs programs under one configuration. Those that can share a guest do, so the JDK's code is translated once. */
final class Session implements AutoCloseable {
    static final long HEAP_BYTES = 16 * Sizes.MIB;
    static final long DIRECT_BYTES = 4 * Sizes.MIB;
    private static final long UNCOLLECTED_HEAP_BYTES = 256 * Sizes.MIB;

    private final Path classes;
    private final Variant variant;
    private final int gcEvery;
    private final int hotCalls;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private Heap heap;
    private Guest guest;

    Session(Path classes, Variant variant, int gcEvery, int hotCalls) {
        this.classes = classes;
        this.variant = variant;
        this.gcEvery = gcEvery;
        this.hotCalls = hotCalls;
    }

    boolean canRun(Program program) {
        return collects() || !program.needsCollection();
    }

    Ending run(Program program) {
        if (guest == null || guest.hasEnded() || program.runsAlone()) {
            restart();
        }
        output.reset();
        errors.reset();
        int status = program.runsAlone()
                ? guest.run(program.name(), Program.ARGUMENTS)
                : guest.callMain(program.name(), List.of());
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
        return variant + " gc-every=" + gcEvery + " hot-calls=" + hotCalls;
    }

    private boolean collects() {
        return !variant.collector().traits().contains(Trait.NEVER_COLLECTS);
    }

    private void restart() {
        close();
        HeapConfig config = variant.config(collects() ? HEAP_BYTES : UNCOLLECTED_HEAP_BYTES)
                .gcEvery(gcEvery)
                .verify(gcEvery == 0);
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
