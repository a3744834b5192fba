package dev.heaplab.cli.results;

import dev.heaplab.bench.Figure;
import java.util.List;
import java.util.Optional;

/**
 * Geometric means over tasks with the same conditions. A task that some subject did not finish is left out for all, so
 * that failing is no way to win.
 *
 * @param planned how many tasks there are, with those left out
 */
public record Means(List<Task> finished, int planned) {
    public String title() {
        String conditions = finished.getFirst().anyEntry().conditions();
        return "geometric mean of the %d of %d that all finished%s"
                .formatted(finished.size(), planned, conditions.isEmpty() ? "" : ", " + conditions);
    }

    public String side() {
        return finished.getFirst().anyEntry().side();
    }

    public String against() {
        return String.join(
                " or ", finished.stream().map(Task::against).distinct().toList());
    }

    public List<String> subjects() {
        return finished.getFirst().samples().stream()
                .filter(sample -> !sample.isYardstick())
                .map(sample -> sample.entry().subject())
                .toList();
    }

    /** Empty unless the subject has a ratio in every task. */
    public Optional<Ratio> advantage(String subject, Figure cost) {
        List<Ratio> ratios = finished.stream()
                .flatMap(task -> task.samples().stream()
                        .filter(sample -> sample.entry().subject().equals(subject))
                        .flatMap(sample -> task.advantage(sample, cost).stream()))
                .toList();
        return ratios.size() == finished.size() ? Optional.of(Ratio.geometricMean(ratios)) : Optional.empty();
    }
}
