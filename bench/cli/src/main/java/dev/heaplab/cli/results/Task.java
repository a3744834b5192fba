package dev.heaplab.cli.results;

import dev.heaplab.bench.Figure;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The subjects that did the same work under the same conditions. */
public record Task(List<Sample> samples, Baseline baseline) {
    public String label() {
        return samples.stream()
                .filter(sample -> !sample.forks().isEmpty())
                .findFirst()
                .orElse(samples.getFirst())
                .task();
    }

    /** What has a ratio of 1. */
    public String against() {
        return !chosen().isEmpty() ? baseline.text() : peers().isEmpty() ? "best" : "best peer";
    }

    /** How many times less of a cost the sample has than its reference. Empty if either has none of that cost. */
    public Optional<Ratio> advantage(Sample sample, Figure cost) {
        if (sample.isYardstick() || sample.mean(cost) <= 0) {
            return Optional.empty();
        }
        return reference(sample, cost)
                .filter(reference -> reference.mean(cost) > 0)
                .map(reference -> reference.entry().number() == sample.entry().number()
                        ? Ratio.ONE
                        : Ratio.of(
                                reference.estimate(cost).orElseThrow(),
                                sample.estimate(cost).orElseThrow()));
    }

    Entry anyEntry() {
        return samples.getFirst().entry();
    }

    boolean isFinished() {
        return samples.stream().allMatch(sample -> sample.isFinished() || sample.isYardstick());
    }

    /** The baseline that is most like the sample; or else the best peer that matches it; or else the best subject. */
    private Optional<Sample> reference(Sample sample, Figure cost) {
        List<Sample> chosen = chosen();
        if (!chosen.isEmpty()) {
            return chosen.stream()
                    .max(Comparator.comparingLong(other -> other.entry().choicesSharedWith(sample.entry())));
        }
        List<Sample> peers = peers();
        return (peers.isEmpty() ? samples : peers)
                .stream()
                        .filter(other ->
                                !other.isYardstick() && other.estimate(cost).isPresent())
                        .filter(other -> peers.isEmpty() || sample.entry().matches(other.entry()))
                        .min(Comparator.comparingDouble(other -> other.mean(cost)));
    }

    private List<Sample> chosen() {
        return samples.stream()
                .filter(sample -> baseline.accepts(sample.entry()))
                .toList();
    }

    private List<Sample> peers() {
        return samples.stream()
                .filter(sample -> sample.entry().role().equals(Entry.PEER))
                .toList();
    }
}
