import dev.heaplab.cli.results.Sample;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.descriptive.Median;

/** The time of an op for each pairing of some axes, on a small input and on a large one. */
final class Pairings {
    private Pairings() {}

    /** The first axis gives the rows. */
    static void show(Section section, List<Sample> small, List<Sample> large, List<String> axes, int opsPerIteration) {
        Map<String, String> cells = new LinkedHashMap<>();
        Map<String, Double> smallNanos = nanos(small, axes, opsPerIteration, cells);
        Map<String, Double> largeNanos = nanos(large, axes, opsPerIteration, cells);
        Map<String, Double> growth = new LinkedHashMap<>(largeNanos);
        growth.keySet().retainAll(smallNanos.keySet());
        growth.replaceAll((pairing, nanos) -> nanos / smallNanos.get(pairing));

        Table table = new Table("ns an op, small / large");
        for (Sample sample : small) {
            // A peer has no access mode, and some allocators take no path.
            String column = name(sample, axes.subList(1, axes.size()));
            table.put(
                    name(sample, axes.subList(0, 1)),
                    column.isEmpty() ? "its own" : column,
                    cells.get(name(sample, axes)));
        }
        Table summary = new Table("");
        summarise(summary, "ns an op, small", smallNanos);
        summarise(summary, "ns an op, large", largeNanos);
        summarise(summary, "large over small", growth);
        section.add(table);
        section.add(summary);
    }

    /** Of heaplab's own subjects that finished. Adds every sample's text to its cell. */
    private static Map<String, Double> nanos(
            List<Sample> samples, List<String> axes, int ops, Map<String, String> cells) {
        Map<String, Double> own = new LinkedHashMap<>();
        for (Sample sample : samples) {
            double nanos = Samples.mean(sample, Samples.TIME) / ops;
            String text = sample.isFinished() ? Samples.number(nanos) + Samples.unsettled(sample) : sample.status();
            cells.merge(name(sample, axes), text, (first, second) -> first + " / " + second);
            if (sample.isFinished() && !Samples.isPeer(sample)) {
                own.put(name(sample, axes), nanos);
            }
        }
        return own;
    }

    private static void summarise(Table table, String row, Map<String, Double> figures) {
        List<String> sorted = figures.keySet().stream()
                .sorted(Comparator.comparing(figures::get))
                .map(pairing -> Samples.number(figures.get(pairing)) + ", " + pairing)
                .toList();
        double[] all = figures.values().stream().mapToDouble(figure -> figure).toArray();
        table.put(row, "least", sorted.getFirst());
        table.put(row, "median", Samples.number(Median.withDefaults().evaluate(all)));
        table.put(row, "most", sorted.getLast());
    }

    /** Direct access goes without saying. */
    private static String name(Sample sample, List<String> axes) {
        return String.join(
                " ",
                axes.stream()
                        .filter(axis -> !List.of("", "direct").contains(sample.first(axis)))
                        .map(axis -> Samples.name(sample, axis))
                        .toList());
    }
}
