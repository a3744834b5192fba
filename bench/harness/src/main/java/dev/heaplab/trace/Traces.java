package dev.heaplab.trace;

import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.ZipFile;

/** Reads traces. */
public final class Traces {
    private Traces() {}

    /** Reads a zipped trace. */
    public static Trace read(Path file) {
        try (var zip = new ZipFile(file.toFile())) {
            var trace = new TraceBuilder(Limits.STANDARD);
            var in = zip.getInputStream(zip.stream().findFirst().orElseThrow());
            var lines = new Lines(
                    new InputStreamReader(in, StandardCharsets.UTF_8),
                    Limits.STANDARD.lineChars(),
                    () -> Limits.STANDARD.chars(trace.calls()));
            lines.next();
            Format format = Format.detect(lines).orElseThrow();
            format.parser().parse(lines, trace);
            return trace.build(format.name());
        } catch (IOException | BadTrace e) {
            throw new ConfigurationException(file + ": " + e.getMessage(), e);
        }
    }
}
