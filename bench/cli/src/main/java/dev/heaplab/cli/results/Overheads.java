package dev.heaplab.cli.results;

import static dev.heaplab.bench.engine.Measurement.MILLIS;

import dev.heaplab.bench.Figure;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lower-bound overhead (Cai, Blackburn, Bond and Maas, ISPASS 2022): a collector's time over the least time outside
 * pauses that any collector, in any heap, took for the same work on the same machine.
 */
public final class Overheads {
    public static final Figure FIGURE = new Figure("lowerBoundOverhead", Figure.Unit.NUMBER, "LBO");

    private static final String PAUSE_MILLIS = "gcMillis";
    /** With less than this outside pauses, the work is a collection and has no cost without one. */
    private static final double LEAST_MUTATOR_SHARE = 0.05;

    private final Map<List<String>, Estimate> ideals = new HashMap<>();

    Overheads(List<Sample> samples) {
        for (List<Sample> alike : Groups.of(samples, Overheads::key)) {
            boolean hasMutator = alike.stream()
                    .anyMatch(sample -> outsidePauses(sample)
                            .filter(time -> time.mean() > LEAST_MUTATOR_SHARE * sample.mean(MILLIS))
                            .isPresent());
            alike.stream()
                    .flatMap(sample -> outsidePauses(sample).stream())
                    .min(Comparator.comparingDouble(Estimate::mean))
                    .filter(ideal -> hasMutator && ideal.mean() > 0)
                    .ifPresent(ideal -> ideals.put(key(alike.getFirst()), ideal));
        }
    }

    public Optional<Ratio> of(Sample sample) {
        return Optional.ofNullable(ideals.get(key(sample)))
                .flatMap(ideal -> sample.estimate(MILLIS).map(time -> Ratio.of(time, ideal)));
    }

    private static Optional<Estimate> outsidePauses(Sample sample) {
        return sample.estimate(fork -> fork.number(PAUSE_MILLIS).stream()
                .map(paused -> fork.number(MILLIS.key()).orElse(0) - paused));
    }

    private static List<String> key(Sample sample) {
        return List.of(sample.entry().side(), sample.entry().work(), sample.first(Columns.HOST));
    }
}
