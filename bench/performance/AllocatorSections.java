import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Figure.Unit;
import dev.heaplab.cli.results.Comparison;
import dev.heaplab.cli.results.Sample;
import dev.heaplab.cli.results.Task;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The sections about allocators and paths. */
final class AllocatorSections {
    private static final String FREEING = " --allocator sharded,segregated,tlsf,buddy,best-fit,first-fit,next-fit";
    private static final String PACE = " --warmup 1s --measure 250ms --timing-only";
    private static final String FASTEST = "the fastest on each workload";

    private AllocatorSections() {}

    static void againstPeers(Section section) {
        String synthetic = "threadtest random-replace larson producer-consumer mixed allocate-only";
        String fast = " --allocator sharded,mimalloc,tcmalloc,jemalloc";
        Comparison alone =
                section.compare(synthetic + " sqlite perl cc1 --threads 1" + fast + ",glibc,netty-adaptive" + PACE);
        Comparison shared = section.compare(synthetic + " --threads 2" + fast + PACE);
        Table table = new Table("an op");
        Map<List<String>, List<Double>> speeds = new LinkedHashMap<>();
        for (Task task :
                Stream.concat(alone.tasks().stream(), shared.tasks().stream()).toList()) {
            Sample own = task.samples().getFirst();
            Sample fastest = Samples.fastestPeer(task).orElseThrow();
            String row = Samples.name(own, "workload");
            String threads = own.entry().conditions();
            table.put(row, "`sharded`, " + threads, Samples.time(own));
            table.put(row, "fastest peer, " + threads, Samples.time(fastest) + ", " + fastest.first("allocator"));
            table.put(row, "speed, " + threads, Samples.times(speed(own, fastest)));
            speeds.computeIfAbsent(List.of(threads, FASTEST), _ -> new ArrayList<>())
                    .add(speed(own, fastest));
            task.samples().stream()
                    .filter(Samples::isPeer)
                    .forEach(peer -> speeds.computeIfAbsent(
                                    List.of(threads, peer.first("allocator")), _ -> new ArrayList<>())
                            .add(speed(own, peer)));
        }
        Table means = new Table("`sharded`'s speed, geometric mean");
        speeds.forEach((key, all) -> means.put(key.getFirst(), key.getLast(), Samples.geometricMean(all)));
        section.add(table);
        section.add(means);
        alone.experiment().absent().forEach(section::add);
    }

    static void matrix(Section section) {
        String options = " --set steps=100000" + FREEING + " --path lock,cas,tlab --threads 1" + PACE;
        Pairings.show(
                section,
                Samples.of(section.compare("random-replace --set slots=100" + options)),
                Samples.of(section.compare("random-replace --set slots=10240" + options)),
                List.of("allocator", "path"),
                1);
    }

    static void paths(Section section) {
        int objects = 2_000_000;
        Table table = new Table("ns an allocation");
        for (Sample sample :
                Samples.of(section.compare("allocate-only --allocator bump --collector parnew --set objects=" + objects
                        + " --path lock,cas,tlab --threads 1,2 --warmup 1s..2s --measure 300ms --timing-only"))) {
            boolean ofBlocks = sample.entry().side().equals("allocator");
            table.put(
                    Samples.name(sample, "path"),
                    (ofBlocks ? "blocks, " : "objects, ") + sample.entry().conditions(),
                    Samples.number(Samples.mean(sample, Samples.TIME) / (ofBlocks ? 1 : objects)));
        }
        section.add(table);
    }

    static void footprint(Section section) {
        Table table = new Table("peak footprint over peak live bytes");
        for (Sample sample : Samples.of(section.compare(
                "sqlite perl cc1 --allocator sharded,tlsf,best-fit,buddy --threads 1 --warmup 0s --measure 10ms"))) {
            double ratio = Samples.mean(sample, new Figure("peakFootprintBytes", Unit.BYTES))
                    / Samples.mean(sample, new Figure("peakLiveBytes", Unit.BYTES));
            table.put(Samples.name(sample, "workload"), Samples.name(sample, "allocator"), Samples.times(ratio));
        }
        section.add(table);
    }

    private static double speed(Sample own, Sample peer) {
        return Samples.mean(peer, Samples.TIME) / Samples.mean(own, Samples.TIME);
    }
}
