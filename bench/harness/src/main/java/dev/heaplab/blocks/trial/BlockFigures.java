package dev.heaplab.blocks.trial;

import static dev.heaplab.bench.Figure.Unit.BYTES;
import static dev.heaplab.bench.Figure.Unit.NANOS;
import static dev.heaplab.bench.Figure.Unit.SHARE;

import dev.heaplab.bench.Curves;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.SharingCosts;
import java.util.List;
import java.util.stream.Stream;

/** The figures of every allocator workload. */
final class BlockFigures {
    static final Figure PEAK_LIVE = new Figure("peakLiveBytes", BYTES, "live");
    static final Figure PEAK_FOOTPRINT = new Figure("peakFootprintBytes", BYTES, "footprint");
    static final Figure SIDE_TABLES = new Figure("sideTableBytes", BYTES);
    static final Figure JAVA_METADATA = new Figure("javaMetadataBytes", BYTES);
    static final Figure UTILISATION = new Figure("utilisation", SHARE);
    static final Figure INTERNAL_FRAGMENTATION = new Figure("internalFragmentation", SHARE);
    static final Figure EXTERNAL_FRAGMENTATION = new Figure("externalFragmentation", SHARE);
    static final Figure RESIDENT_GROWTH = new Figure("residentGrowthBytes", BYTES, "resident");
    static final Figure HUGE_PAGE_SHARE = new Figure("hugePageShare", SHARE);
    static final Figure TIMER_FLOOR = new Figure("timerFloorNanos", NANOS);
    static final Figure P50 = new Figure("p50Nanos", NANOS);
    static final Figure P99 = new Figure("p99Nanos", NANOS);
    static final Figure P999 = new Figure("p999Nanos", NANOS, "p99.9");
    static final Figure MAX = new Figure("maxNanos", NANOS);

    static final List<Figure> ALL = Stream.concat(
                    Stream.of(
                            PEAK_LIVE,
                            PEAK_FOOTPRINT,
                            SIDE_TABLES,
                            JAVA_METADATA,
                            UTILISATION,
                            INTERNAL_FRAGMENTATION,
                            EXTERNAL_FRAGMENTATION,
                            RESIDENT_GROWTH,
                            HUGE_PAGE_SHARE,
                            TIMER_FLOOR,
                            P50,
                            P99,
                            P999,
                            MAX,
                            Curves.LATENCY),
                    SharingCosts.FIGURES.stream())
            .toList();

    private BlockFigures() {}
}
