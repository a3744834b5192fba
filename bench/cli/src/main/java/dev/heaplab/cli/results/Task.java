package dev.heaplab.cli.results;

import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Cell;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The subjects that did the same work under the same conditions. */
record Task(String label, List<Sample> samples) {
    Cell anyCell() {
        return samples.getFirst().cell();
    }

    boolean hasRivals() {
        return samples.stream().anyMatch(Sample::isRival);
    }

    /**
     * How many times less of a cost the sample has than the best peer that is matched with it or, in a task without
     * peers, than the best subject. Empty if either has not finished or has none of that cost.
     */
    OptionalDouble advantage(Sample sample, Figure cost) {
        Stream<Sample> others = hasRivals()
                ? samples.stream().filter(other -> other.isRival() && Labels.areMatched(sample.cell(), other.cell()))
                : samples.stream().filter(other -> !other.isYardstick());
        double best =
                others.flatMapToDouble(other -> other.mean(cost).stream()).min().orElse(0);
        double own = sample.mean(cost).orElse(0);
        return best > 0 && own > 0 && !sample.isYardstick() ? OptionalDouble.of(best / own) : OptionalDouble.empty();
    }
}
