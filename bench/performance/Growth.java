import dev.heaplab.cli.results.Sample;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Median;

/** One configuration's time for an op on a small input and on a large one. */
record Growth(Sample small, Sample large, int opsPerIteration) {
    /** The two lists have the same configurations in the same order. */
    static List<Growth> of(List<Sample> small, List<Sample> large, int opsPerIteration) {
        return IntStream.range(0, small.size())
                .mapToObj(index -> new Growth(small.get(index), large.get(index), opsPerIteration))
                .toList();
    }

    /** The median and the worst of heaplab's own configurations. */
    static Table summary(List<Growth> all, Function<Sample, String> label) {
        List<Growth> own = all.stream()
                .filter(growth -> !Samples.isPeer(growth.small) && Double.isFinite(growth.factor()))
                .toList();
        Table table = new Table("of these " + own.size());
        summarise(table, "ns, small", own, growth -> growth.nanos(growth.small), label);
        summarise(table, "ns, large", own, growth -> growth.nanos(growth.large), label);
        summarise(table, "large over small", own, Growth::factor, label);
        return table;
    }

    @Override
    public String toString() {
        return text(small) + " / " + text(large);
    }

    private static void summarise(
            Table table, String row, List<Growth> all, ToDoubleFunction<Growth> figure, Function<Sample, String> label) {
        List<Growth> sorted = all.stream().sorted(Comparator.comparingDouble(figure)).toList();
        Function<Growth, String> cell = growth -> Samples.number(figure.applyAsDouble(growth)) + ", " + label.apply(growth.small);
        table.put(row, "least", cell.apply(sorted.getFirst()));
        table.put(row, "median", Samples.number(Median.withDefaults().evaluate(all.stream().mapToDouble(figure).toArray())));
        table.put(row, "most", cell.apply(sorted.getLast()));
    }

    private double factor() {
        return nanos(large) / nanos(small);
    }

    private double nanos(Sample sample) {
        return Samples.mean(sample, Samples.TIME) / opsPerIteration;
    }

    private String text(Sample sample) {
        return sample.isFinished() ? Samples.number(nanos(sample)) + Samples.unsettled(sample) : sample.status();
    }
}
