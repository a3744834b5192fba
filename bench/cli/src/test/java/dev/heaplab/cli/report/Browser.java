package dev.heaplab.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(":", -1))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "there is no chromium on the PATH");

        Path folder = Files.createTempDirectory(report.getParent(), "browser");
        Path page = folder.resolve("probed.html");
        try (InputStream probe = Browser.class.getResourceAsStream("probe.js")) {
            Files.writeString(
                    page,
                    Files.readString(report) + "<script>" + new String(probe.readAllBytes(), UTF_8) + "</script>");
        }
        List<String> command = new ArrayList<>(List.of(
                chromium.get().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--virtual-time-budget=5000",
                "--dump-dom"));
        if (Files.getAttribute(page, "unix:uid").equals(0)) {
            command.add("--no-sandbox"); // Chromium refuses root otherwise.
        }
        command.add(page.toUri().toString());
        Process process = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("dom").toFile())
                .redirectError(folder.resolve("log").toFile())
                .start();
        if (!process.waitFor(Duration.ofMinutes(2))) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }

        Matcher json = Pattern.compile("SEEN (%7B\\S+)").matcher(Files.readString(folder.resolve("dom")));
        assertThat(json.find()).as(Files.readString(folder.resolve("log"))).isTrue();
        Seen seen = JSON.std.beanFrom(Seen.class, URLDecoder.decode(json.group(1), UTF_8));
        assertThat(seen.errors()).isEmpty();
        return seen;
    }
}
