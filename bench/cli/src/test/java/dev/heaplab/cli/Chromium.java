package dev.heaplab.cli;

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
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Opens a page in headless Chromium. Skips the test where there is none. */
public final class Chromium {
    private Chromium() {}

    /** Appends the probe.js of {@code seen}'s package, which must leave "SEEN" and URL-encoded JSON in the document. */
    public static <T> T open(Path file, Class<T> seen) throws IOException, InterruptedException {
        Optional<Path> chromium = Stream.of(System.getenv("PATH").split(":", -1))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "there is no chromium on the PATH");

        Path folder = Files.createTempDirectory(file.getParent(), "browser");
        Path page = folder.resolve("probed.html");
        try (InputStream probe = seen.getResourceAsStream("probe.js")) {
            Files.writeString(
                    page, Files.readString(file) + "<script>" + new String(probe.readAllBytes(), UTF_8) + "</script>");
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
        return JSON.std.beanFrom(seen, URLDecoder.decode(json.group(1), UTF_8));
    }
}
