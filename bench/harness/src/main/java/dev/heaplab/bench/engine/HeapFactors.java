package dev.heaplab.bench.engine;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Figures;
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
import java.util.function.Consumer;

/** Turns multiples of the minimum heap into bytes. Each attempt runs in a fresh JVM, and only once. */
public final class HeapFactors {
    private final Map<Configuration, Optional<Figures>> attempts = new HashMap<>();
    private final Duration timeout;
    private final Consumer<String> progress;

    public HeapFactors(Duration timeout, Consumer<String> progress) {
        this.timeout = timeout;
        this.progress = progress;
    }

    /** HotSpot's heap is a whole number of huge pages, so beside a peer everyone's is. */
    public List<Cell> resolve(List<Cell> cells) {
        boolean hasPeer = cells.stream()
                .anyMatch(cell -> cell.configuration().has(Axis.HEAP_FACTOR)
                        && cell.plan().peer().isPresent());
        long stepBytes = hasPeer ? Memory.HUGE_PAGE_BYTES : HeapConfig.MIN_HEAP_BYTES;
        return cells.stream().map(cell -> resolve(cell, stepBytes)).toList();
    }

    private Cell resolve(Cell cell, long stepBytes) {
        Configuration planned = cell.configuration();
        if (!planned.has(Axis.HEAP_FACTOR)) {
            return cell;
        }
        long minimum = cell.workload()
                .minimumHeapBytes(planned, probe -> attempts.computeIfAbsent(probe, _ -> attempt(cell, probe)));
        long bytes = (long) Math.ceil(minimum * Double.parseDouble(planned.get(Axis.HEAP_FACTOR)));
        return cell.with(planned.with(Axis.HEAP, Alignment.up(bytes, stepBytes)));
    }

    private Optional<Figures> attempt(Cell cell, Configuration probe) {
        Outcome outcome = Fork.run(cell.workload().plan(probe), Schedule.once(false), timeout, _ -> {});
        String step = "minimum heap of %s: %s %s"
                .formatted(probe.workload(), Sizes.format(probe.number(Axis.HEAP)), outcome.status());
        progress.accept(step);
        return switch (outcome.status()) {
            case OK -> Optional.of(outcome.figures());
            case OOM -> Optional.empty();
            case TIMEOUT, FAILED, REFUSED ->
                throw new ConfigurationException("Cannot find the " + step + ". " + outcome.message());
        };
    }
}
