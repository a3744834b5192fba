package dev.heaplab.cli.results;

import dev.heaplab.bench.Figure;
import dev.heaplab.bench.Peer;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Outcome;
import dev.heaplab.cli.text.Quantities;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/** The forks of one cell. */
record Sample(Cell cell, List<Outcome> forks) {
    /** The first fork that did not end well. A cell with one has not finished, and counts in no ratio or mean. */
    Optional<Outcome> failure() {
        return forks.stream().filter(fork -> !fork.isOk()).findFirst();
    }

    boolean isRival() {
        return cell.plan().peer().map(Peer::competes).orElse(false);
    }

    boolean isYardstick() {
        return cell.plan().peer().isPresent() && !isRival();
    }

    OptionalDouble mean(Figure figure) {
        return failure().isPresent()
                ? OptionalDouble.empty()
                : Arrays.stream(numbers(figure)).average();
    }

    /** The standard deviation between forks as a share of their mean. */
    OptionalDouble spread(Figure figure) {
        double[] numbers = numbers(figure);
        return numbers.length < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(StandardDeviation.of(numbers).getAsDouble()
                        / mean(figure).orElseThrow());
    }

    List<Object> values(Figure figure) {
        return forks.stream()
                .map(fork -> fork.figures().values().get(figure.key()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The mean, or what stands in for a number; empty if the figure does not apply. */
    String text(Figure figure) {
        OptionalDouble mean = mean(figure);
        return mean.isPresent()
                ? Quantities.format(mean.getAsDouble(), figure.unit())
                : values(figure).stream().findFirst().map(Object::toString).orElse("");
    }

    private double[] numbers(Figure figure) {
        return forks.stream()
                .flatMapToDouble(fork -> fork.figures().number(figure).stream())
                .toArray();
    }
}
