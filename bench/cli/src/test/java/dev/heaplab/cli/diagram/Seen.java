package dev.heaplab.cli.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.cli.Chromium;
import java.nio.file.Path;
import java.util.List;

/**
 * What probe.js read off a diagram.
 *
 * @param positions after the keys Home, left, right and End, and after moving the slider to the fifth step
 * @param injected elements that only markup in the program could have made
 */
public record Seen(List<String> errors, List<View> steps, List<String> positions, int injected) {
    /** Each panel's words at one step. An arrow is "box row > box". */
    public record View(
            String line,
            String counter,
            String stack,
            String natives,
            String heap,
            String handles,
            String methods,
            String notes,
            String unreachable,
            String output,
            List<String> arrows) {}

    public static Seen in(Path page) throws Exception {
        Seen seen = Chromium.open(page, Seen.class);
        assertThat(seen.errors()).isEmpty();
        assertThat(seen.injected()).isZero();
        return seen;
    }

    /** The first step at the line that starts so. */
    public View at(String line) {
        return steps.stream()
                .filter(step -> step.line().startsWith(line))
                .findFirst()
                .orElseThrow();
    }
}
