package dev.heaplab.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heaplab.cli.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Opens a report in headless Chromium, with probe.js appended. Skips the test where there is no Chromium. */
public final class Browser {
    /** One chart; its text is every label in the SVG that it saves. */
    public record Chart(List<String> text, String csv, String tooltip) {}

    /**
     * What the probe saw.
     *
     * @param charts by section, in the order of the page
     * @param moments the first heap map's subtitle at each end of the slider
     * @param firstRows the table's lines before "Show more"; {@code rows} and {@code rankings} are from after it
     * @param injected elements that only markup in a name could have made
     */
    public record Seen(
            List<String> errors,
            Map<String, List<Chart>> charts,
            List<String> moments,
            int firstRows,
            List<String> rows,
            int rankings,
            String csv,
            int injected,
            List<String> page) {}

    private Browser() {}

    public static Seen open(Path report) throws IOException, InterruptedException {
        Seen seen = Chromium.open(report, Seen.class);
        assertThat(seen.errors()).isEmpty();
        return seen;
    }
}
