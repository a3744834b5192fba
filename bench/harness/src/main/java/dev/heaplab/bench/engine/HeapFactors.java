package dev.heaplab.bench.engine;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
import dev.heaplab.bench.engine.Outcome.Status;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.memory.Alignment;
import dev.heaplab.memory.Memory;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Sizes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Finds minimum heaps, and turns multiples of them into bytes. Each attempt runs in a fresh JVM, and only once. */
public final class HeapFactors {
    /** In much less, HotSpot's old generation is too small for the harness alone. */
    private static final long LEAST_WITH_PEER_BYTES = 8 * Sizes.MIB;

    private final Map<Configuration, Outcome> attempts = new HashMap<>();
    private final long stepBytes;
    private final long leastBytes;
    private final Duration timeout;
    private final Consumer<String> progress;

    /** HotSpot's heap is a whole number of huge pages, so if a peer is among the cells everyone's is. */
    public HeapFactors(List<Cell> cells, Duration timeout, Consumer<String> progress) {
        boolean hasPeer = cells.stream()
                .anyMatch(cell -> cell.configuration().has(Axis.HEAP_FACTOR)
                        && cell.plan().peer().isPresent());
        this.stepBytes = hasPeer ? Memory.HUGE_PAGE_BYTES : HeapConfig.MIN_HEAP_BYTES;
        this.leastBytes = hasPeer ? LEAST_WITH_PEER_BYTES : 0;
        this.timeout = timeout;
        this.progress = progress;
    }

    /** The heap of a cell that has a {@link Axis#HEAP_FACTOR}. */
    public long heapBytes(Cell cell) {
        long minimum = cell.workload().minimumHeapBytes(cell.configuration(), probe -> {
            Outcome outcome = attempt(cell, probe);
            if (!outcome.isOk() && outcome.status() != Status.OOM) {
                throw notFound(probe, outcome);
            }
            return Optional.of(outcome.figures()).filter(_ -> outcome.isOk());
        });
        double factor = Double.parseDouble(cell.configuration().get(Axis.HEAP_FACTOR));
        return Alignment.up((long) Math.ceil(Math.max(minimum, leastBytes) * factor), stepBytes);
    }

    /** Below a heap that did, one is also too small if it is refused, collects without end or cannot start HotSpot. */
    public void putOwnMinimum(Cell cell, Figures figures) {
        AtomicBoolean hasFitted = new AtomicBoolean();
        try {
            cell.workload()
                    .ownMinimumHeapBytes(cell.configuration(), probe -> {
                        Outcome outcome = attempt(cell, probe);
                        hasFitted.compareAndSet(false, outcome.isOk());
                        boolean crashed = outcome.status() == Status.FAILED
                                && cell.plan().peer().isEmpty();
                        if (crashed || (!hasFitted.get() && outcome.status() != Status.OOM)) {
                            throw notFound(probe, outcome);
                        }
                        return outcome.isOk();
                    })
                    .ifPresent(bytes -> figures.put(Measurement.OWN_MINIMUM_HEAP, bytes));
        } catch (ConfigurationException e) {
            progress.accept(String.valueOf(e.getMessage()));
            figures.unmeasured(Measurement.OWN_MINIMUM_HEAP);
        }
    }

    private Outcome attempt(Cell cell, Configuration probe) {
        return attempts.computeIfAbsent(probe, _ -> {
            Outcome outcome;
            try {
                outcome = Fork.run(cell.workload().plan(probe), Schedule.once(false), timeout, _ -> {});
            } catch (ConfigurationException e) {
                outcome = Outcome.of(e);
            }
            progress.accept(step(probe, outcome));
            return outcome;
        });
    }

    private static ConfigurationException notFound(Configuration probe, Outcome outcome) {
        return new ConfigurationException("Cannot find the " + step(probe, outcome) + ". " + outcome.message());
    }

    private static String step(Configuration probe, Outcome outcome) {
        return "minimum heap of %s on %s: %s %s"
                .formatted(
                        probe.workload(),
                        probe.get(probe.side().subject()),
                        Sizes.format(probe.number(Axis.HEAP)),
                        outcome.status());
    }
}
