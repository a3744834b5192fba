package dev.heaplab.objects;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Configuration;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.Plan;
import dev.heaplab.bench.Side;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.layout.Layout;
import dev.heaplab.memory.Memory;
import dev.heaplab.plugin.ConfigurationException;
import dev.heaplab.plugin.Parameter;
import dev.heaplab.plugin.Settings;
import java.util.ArrayList;
import java.util.List;

/**
 * One of HotSpot's collectors, running a workload's plain form. It gets the same heap, GC threads, huge pages and
 * pre-touching as heaplab's collectors, and the header and reference width nearest to the chosen layout.
 */
public abstract class HotSpotPeer implements Peer {
    /** What the JDK, JMH and the harness keep alive in HotSpot's heap, and not in heaplab's: 3.7 MiB, in whole pages. */
    private static final long HARNESS_BYTES = 2 * Memory.HUGE_PAGE_BYTES;

    private static final Parameter<Long> YOUNG = Parameter.size(
            "nursery.size", 0, 0, HeapConfig.MAX_HEAP_BYTES, "the young generation, as -Xmn; 0 leaves it to HotSpot");
    private static final Parameter<Integer> TENURING =
            Parameter.count("nursery.tenuring", 15, 0, 15, "as -XX:MaxTenuringThreshold");

    private final String collector;
    private final boolean parallel;

    private HotSpotPeer(String collector, boolean parallel) {
        this.collector = collector;
        this.parallel = parallel;
    }

    public static final class HotspotSerial extends HotSpotPeer {
        public HotspotSerial() {
            super("Serial", false);
        }
    }

    public static final class HotspotParallel extends HotSpotPeer {
        public HotspotParallel() {
            super("Parallel", true);
        }
    }

    public static final class HotspotG1 extends HotSpotPeer {
        public HotspotG1() {
            super("G1", true);
        }
    }

    @Override
    public String description() {
        return "HotSpot's " + collector + " collector, on plain Java objects";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(YOUNG, TENURING);
    }

    @Override
    public Side side() {
        return Side.COLLECTOR;
    }

    @Override
    public List<String> jvmFlags(Configuration planned, List<String> ours) {
        Settings settings = planned.settings();
        Layout layout = Subjects.heapConfig(planned).layout().create(settings);
        List<String> flags = new ArrayList<>(List.of(
                "-XX:+Use" + collector + "GC",
                "-Xmx" + (planned.number(Axis.HEAP) + HARNESS_BYTES),
                "-Xms"
                        + (planned.number(planned.has(Axis.INITIAL_HEAP) ? Axis.INITIAL_HEAP : Axis.HEAP)
                                + HARNESS_BYTES),
                flag("UseCompactObjectHeaders", layout.typePointerBytes() == 0),
                flag("UseCompressedOops", layout.refBytes() == Integer.BYTES),
                flag("UseTLAB", !planned.find(Axis.PATH).orElse("").equals("cas")),
                "-XX:+UseTransparentHugePages",
                flag("AlwaysPreTouch", Boolean.parseBoolean(planned.get(Axis.PRE_TOUCH))),
                "-XX:+ExitOnOutOfMemoryError",
                "-Xlog:gc:file=\"" + TEMPORARY_DIRECTORY + "/" + HotSpotHost.LOG + "\":timenanos:filecount=0"));
        if (parallel) {
            flags.add("-XX:ParallelGCThreads=" + planned.get(Axis.GC_THREADS));
            flags.add("-XX:-UseDynamicNumberOfGCThreads");
        }
        if (settings.get(YOUNG) > 0) {
            flags.add("-Xmn" + settings.get(YOUNG));
        }
        if (settings.isSet(TENURING)) {
            flags.add("-XX:MaxTenuringThreshold=" + settings.get(TENURING));
        }
        planned.find(Axis.ESCAPE_ANALYSIS)
                .ifPresent(on -> flags.add(flag("DoEscapeAnalysis", Boolean.parseBoolean(on))));
        planned.find(Axis.GC_LOG).ifPresent(_ -> flags.add("-Xlog:gc"));
        planned.find(Axis.GC_LOG_FILE).ifPresent(file -> flags.add("-Xlog:gc:file=\"" + file + "\""));
        planned.find(Axis.OUT_OF_MEMORY_DUMP)
                .ifPresent(
                        path -> flags.addAll(List.of("-XX:+HeapDumpOnOutOfMemoryError", "-XX:HeapDumpPath=" + path)));
        return flags;
    }

    Plan plan(Configuration requested) {
        if (requested.number(Axis.HEAP) % Memory.HUGE_PAGE_BYTES != 0) {
            throw new ConfigurationException(
                    "HotSpot rounds its heap up to a multiple of 2m. For equal heaps, give --heap such a size.");
        }
        Configuration planned = requested
                .without(Axis.ALLOCATOR, Axis.ACCESS, Axis.FORM, Axis.STACK, Axis.VERIFY, Axis.GC_EVERY)
                .without(Axis.HISTOGRAM, Axis.GC_CSV, Axis.HEAP_DUMP)
                .with(Axis.COLLECTOR, name());
        planned = parallel
                ? planned.withDefault(Axis.GC_THREADS, Runtime.getRuntime().availableProcessors())
                : planned.without(Axis.GC_THREADS);
        // HotSpot allocates from buffers or else with compare-and-set.
        boolean hasPath =
                planned.find(Axis.PATH).filter(List.of("tlab", "cas")::contains).isPresent();
        return new Plan(hasPath ? planned : planned.without(Axis.PATH), List.of(this));
    }

    private static String flag(String name, boolean on) {
        return "-XX:" + (on ? "+" : "-") + name;
    }
}
