import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figure.Unit;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.results.Sample;
import dev.heaplab.cli.results.Task;
import dev.heaplab.heap.HeapConfig;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sections about collectors, layouts and access modes. */
final class CollectorSections {
    private static final String DEFAULT = new HeapConfig().collector().name();
    private static final String RIVALS = " --collector " + DEFAULT + ",hotspot-serial,hotspot-parallel,hotspot-g1";
    private static final String LAYOUTS = "compact,hotspot25-compact,hotspot25,hotspot17,hotspot8,wide";
    private static final Figure HEAP = new Figure("heapBytes", Unit.BYTES);
    private static final Figure PAUSES = new Figure("gcMillis", Unit.MILLIS);
    private static final int REQUESTS = 20_000;

    private CollectorSections() {}

    static void againstHotSpot(Section section) {
        Comparison comparison = section.compare(
                "binary-trees gcbench splay lru-cache fragment full-gc allocate-only minimal-json commonmark pcollections"
                        + RIVALS + " --form java,api --heap 3x,1.25x --threads 1 --set rate=0"
                        + " --warmup 1s..12s --measure 1s --timeout 40s --timing-only");
        for (String factor : List.of("3", "1.25")) {
            List<Task> tasks = comparison.tasks().stream()
                    .filter(task ->
                            task.samples().getFirst().first("heapFactor").equals(factor))
                    .toList();
            section.add(againstFastest(factor + " times the minimum heap", tasks));
        }
    }

    static void fullCollection(Section section) {
        Comparison comparison = section.compare("full-gc --set shape=ordered,shuffled,mixed --set nodes=1500000"
                + RIVALS + " --warmup 1s --measure 300ms --timing-only");
        Table table = new Table("shape");
        for (Task task : comparison.tasks()) {
            Sample own = task.samples().getFirst();
            String row = Samples.name(own, "shape");
            task.samples().forEach(sample -> table.put(row, Samples.name(sample, "collector"), Samples.time(sample)));
            table.put(
                    row,
                    "speed over HotSpot's fastest",
                    Samples.times(1 / over(own, Samples.fastestPeer(task), Samples.TIME)));
        }
        section.add(table);
    }

    static void longestPause(Section section) {
        Table table = new Table("collector");
        for (Sample sample : Samples.of(section.compare(
                "lru-cache --set live=500m --heap 1g --collector cms,parnew --warmup 4s --measure 8s --timing-only"))) {
            String row = Samples.name(sample, "collector");
            table.put(row, "longest pause", Samples.text(sample, new Figure("maxPauseMillis", Unit.MILLIS)));
            table.put(row, "request p99", Samples.text(sample, new Figure("requestP99Nanos", Unit.NANOS)));
        }
        section.add(table);
    }

    static void layouts(Section section) {
        Table table = new Table("layout");
        for (Sample sample : Samples.of(section.compare("gcbench --set depth=16 --access direct,handle"
                + " --layout " + LAYOUTS
                + " --warmup 1s..2s --measure 300ms --timing-only"))) {
            String row = Samples.name(sample, "layout");
            String access = Samples.name(sample, "access");
            table.put(row, access, Samples.time(sample));
            table.put(row, access + ", live", Samples.text(sample, new Figure("liveBytes", Unit.BYTES)));
        }
        section.add(table);
    }

    static void matrix(Section section, String form) {
        String options = " --form " + form + " --set rate=0 --set requests=" + REQUESTS
                + " --collector semispace,mark-sweep,mark-compact,serial,parnew,cms,immix,sticky-immix"
                + (form.equals("java") ? ",hotspot-parallel" : "") + " --timing-only";
        String pairings = " --access direct,handle --layout " + LAYOUTS;
        String small = "lru-cache --set live=5m --heap 16m" + pairings;
        String large = "lru-cache --set live=320m --heap 800m" + pairings;
        Pairings.show(
                section,
                Samples.of(section.compare(small + options + " --warmup 1s..2s --measure 300ms")),
                Samples.of(section.compare(large + options + " --warmup 1s --measure 1500ms")),
                List.of("collector", "layout", "access"),
                REQUESTS);
    }

    private static Table againstFastest(String title, List<Task> tasks) {
        Table table = new Table(title);
        Map<String, List<Double>> ratios = new LinkedHashMap<>();
        for (Task task : tasks) {
            Sample java = task.samples().getFirst();
            Optional<Sample> fastest = Samples.fastestPeer(task);
            String row = Samples.name(java, "workload");
            table.put(row, "heap", Samples.text(java, HEAP));
            table.put(
                    row,
                    "HotSpot's fastest",
                    fastest.map(peer -> Samples.time(peer) + ", "
                                    + peer.first("collector").replace("hotspot-", ""))
                            .orElse("none finished"));
            table.put(row, "`" + DEFAULT + "`", Samples.time(java));
            Map<String, Double> own = new LinkedHashMap<>();
            own.put("time over HotSpot's", over(java, fastest, Samples.TIME));
            own.put("pause time over HotSpot's", over(java, fastest, PAUSES));
            own.put(
                    "time on the API over HotSpot's",
                    task.samples().stream()
                            .filter(sample -> sample.first("form").equals("api"))
                            .mapToDouble(api -> over(api, fastest, Samples.TIME))
                            .findFirst()
                            .orElse(Double.NaN));
            own.forEach((column, ratio) -> {
                table.put(row, column, Samples.times(ratio));
                ratios.computeIfAbsent(column, _ -> new ArrayList<>()).add(ratio);
            });
        }
        ratios.forEach((column, all) -> {
            table.put("**geometric mean**", column, "**" + Samples.geometricMean(all) + "**");
            table.put(
                    "worst",
                    column,
                    Samples.times(all.stream()
                            .filter(Double::isFinite)
                            .max(Double::compare)
                            .orElse(Double.NaN)));
        });
        return table;
    }

    private static double over(Sample sample, Optional<Sample> peer, Figure cost) {
        return Samples.mean(sample, cost)
                / peer.map(found -> Samples.mean(found, cost)).orElse(Double.NaN);
    }
}
