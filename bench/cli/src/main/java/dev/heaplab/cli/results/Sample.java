package dev.heaplab.cli.results;

import static dev.heaplab.bench.engine.Measurement.DRIFT;
import static dev.heaplab.bench.engine.Measurement.HOST_PAUSE_MILLIS;
import static dev.heaplab.bench.engine.Measurement.JIT_SHARE;
import static dev.heaplab.bench.engine.Measurement.MILLIS;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Figure;
import dev.heaplab.plugin.Sizes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The forks of one entry. Unless it has some and all ended well, it has no figures. */
public final class Sample {
    private static final double SETTLED_JIT_SHARE = 0.25;
    private static final double SETTLED_DRIFT = 0.1;
    private static final double NEGLIGIBLE_HOST_PAUSE_SHARE = 0.01;

    /** A caution that follows a subject's name. */
    enum Mark {
        OVERSUBSCRIBED("*", "More threads than cores."),
        UNSETTLED("~", "The warm-up was unfinished: the JIT was busy, or the time still fell. Try a longer --warmup."),
        HOST_PAUSES("!", "The host JVM's own collections took over 1% of this time; see hostPauseMillis.");

        final String sign;
        final String meaning;

        Mark(String sign, String meaning) {
            this.sign = sign;
            this.meaning = meaning;
        }
    }

    private final Entry entry;
    private final List<Row> forks;
    private final Map<Figure, Optional<Estimate>> estimates = new HashMap<>();

    Sample(Entry entry, List<Row> forks) {
        this.entry = entry;
        this.forks = forks;
    }

    public Entry entry() {
        return entry;
    }

    List<Row> forks() {
        return forks;
    }

    public String status() {
        return failure().map(Row::status).orElse(forks.isEmpty() ? "missing" : Row.OK);
    }

    public String message() {
        return failure().map(fork -> fork.text(Columns.MESSAGE)).orElse("");
    }

    public boolean isFinished() {
        return status().equals(Row.OK);
    }

    public boolean isYardstick() {
        return entry.role().equals(Entry.YARDSTICK);
    }

    /** With the size that a multiple of the minimum heap came to. */
    public String task() {
        return first(Axis.HEAP_FACTOR.key()).isEmpty()
                ? entry.task()
                : entry.task() + ", heap "
                        + Sizes.format(
                                (long) forks.getFirst().number(Axis.HEAP.key()).orElse(0));
    }

    public String signs() {
        return String.join(" ", marks().stream().map(mark -> mark.sign).toList());
    }

    public Optional<Estimate> estimate(Figure figure) {
        return estimates.computeIfAbsent(figure, _ -> estimate(fork -> fork.number(figure.key()).stream()));
    }

    /** Each point is an x that every fork with this curve has, and then the numbers of an estimate. */
    public List<List<Double>> curve(Figure figure) {
        List<Map<Double, Double>> curves = forks.stream()
                .map(fork -> fork.curve(figure.key()))
                .filter(curve -> !curve.isEmpty())
                .toList();
        if (curves.isEmpty() || !isFinished()) {
            return List.of();
        }
        return curves.getFirst().keySet().stream()
                .filter(x -> curves.stream().allMatch(curve -> curve.containsKey(x)))
                .map(x -> {
                    Estimate y = Estimate.of(curves.stream()
                            .mapToDouble(curve -> Objects.requireNonNull(curve.get(x)))
                            .toArray());
                    return Stream.concat(Stream.of(x), y.numbers().stream()).toList();
                })
                .toList();
    }

    /** The column's first cell that is not empty. */
    public String first(String column) {
        return texts(column).findFirst().orElse("");
    }

    Stream<String> texts(String column) {
        return forks.stream().map(fork -> fork.text(column)).filter(text -> !text.isEmpty());
    }

    Optional<Estimate> estimate(Function<Row, DoubleStream> ofFork) {
        double[] values = forks.stream().flatMapToDouble(ofFork).toArray();
        return isFinished() && values.length > 0 ? Optional.of(Estimate.of(values)) : Optional.empty();
    }

    List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        if (texts(Columns.OVERSUBSCRIBED).anyMatch(Boolean::parseBoolean)) {
            marks.add(Mark.OVERSUBSCRIBED);
        }
        boolean stillFalls = estimate(DRIFT)
                .filter(drift -> drift.mean() > Math.max(SETTLED_DRIFT, drift.margin()))
                .isPresent();
        if (stillFalls || mean(JIT_SHARE) > SETTLED_JIT_SHARE) {
            marks.add(Mark.UNSETTLED);
        }
        if (mean(HOST_PAUSE_MILLIS) > NEGLIGIBLE_HOST_PAUSE_SHARE * mean(MILLIS)) {
            marks.add(Mark.HOST_PAUSES);
        }
        return marks;
    }

    double mean(Figure figure) {
        return estimate(figure).map(Estimate::mean).orElse(0.0);
    }

    private Optional<Row> failure() {
        return forks.stream().filter(fork -> !fork.status().equals(Row.OK)).findFirst();
    }
}
