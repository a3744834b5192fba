package dev.heaplab.objects;

import dev.heaplab.bench.Curves;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figure.Unit;
import dev.heaplab.bench.SharingCosts;
import java.util.List;
import java.util.stream.Stream;

/** What a collector workload reports. Counts and total times are for one iteration; see docs/commands.md. */
final class ObjectFigures {
    static final Figure COLLECTIONS = new Figure("collections", Unit.NUMBER, "pauses");
    static final Figure FULL_COLLECTIONS = new Figure("fullCollections", Unit.NUMBER);
    static final Figure CONCURRENT_CYCLES = new Figure("concurrentCycles", Unit.NUMBER);
    static final Figure GC_MILLIS = new Figure("gcMillis", Unit.MILLIS, "pause time", true);
    static final Figure MAX_PAUSE = new Figure("maxPauseMillis", Unit.MILLIS, "longest");
    static final Figure PAUSE_P50 = new Figure("pauseP50Millis", Unit.MILLIS);
    static final Figure PAUSE_P95 = new Figure("pauseP95Millis", Unit.MILLIS, "p95");
    static final Figure PAUSE_P99 = new Figure("pauseP99Millis", Unit.MILLIS);
    static final Figure MMU_10 = new Figure("mmu10ms", Unit.SHARE);
    static final Figure MMU_100 = new Figure("mmu100ms", Unit.SHARE, "MMU 100ms");
    static final Figure REQUEST_P50 = new Figure("requestP50Nanos", Unit.NANOS);
    static final Figure REQUEST_P99 = new Figure("requestP99Nanos", Unit.NANOS, "request p99");
    static final Figure REQUEST_P999 = new Figure("requestP999Nanos", Unit.NANOS, "p99.9");
    static final Figure REQUEST_MAX = new Figure("requestMaxNanos", Unit.NANOS);
    static final Figure LIVE = new Figure("liveBytes", Unit.BYTES, "live");
    static final Figure PEAK_LIVE = new Figure("peakLiveBytes", Unit.BYTES);
    static final Figure FOOTPRINT = new Figure("peakFootprintBytes", Unit.BYTES, "footprint");
    static final Figure JAVA_HEAP = new Figure("javaHeapBytes", Unit.BYTES);
    static final Figure RESIDENT = new Figure("residentGrowthBytes", Unit.BYTES, "resident");
    static final Figure HUGE_PAGES = new Figure("hugePageBytes", Unit.BYTES);
    static final Figure CHECKSUM = new Figure("checksum", Unit.CHECKSUM);

    static final List<Figure> ALL = Stream.concat(
                    Stream.of(
                            COLLECTIONS,
                            FULL_COLLECTIONS,
                            CONCURRENT_CYCLES,
                            GC_MILLIS,
                            MAX_PAUSE,
                            PAUSE_P50,
                            PAUSE_P95,
                            PAUSE_P99,
                            MMU_10,
                            MMU_100,
                            REQUEST_P50,
                            REQUEST_P99,
                            REQUEST_P999,
                            REQUEST_MAX,
                            LIVE,
                            PEAK_LIVE,
                            FOOTPRINT,
                            JAVA_HEAP,
                            RESIDENT,
                            HUGE_PAGES,
                            CHECKSUM,
                            Curves.PAUSES,
                            Curves.UTILISATION,
                            Curves.LATENCY),
                    SharingCosts.FIGURES.stream())
            .toList();

    private ObjectFigures() {}
}
