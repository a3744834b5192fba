package dev.heaplab.trace;

import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds and reads the one trace in a zip. */
final class ZippedTrace {
    /** Folders, what macOS adds, and documents, which may quote a trace. */
    private static final Pattern NOT_A_TRACE =
            Pattern.compile("(?i)/$|\\.md$|(^|/)(__MACOSX/|\\._|\\.DS_Store$|(readme|licen[cs]e|notice)[^/]{0,20}$)");

    private ZippedTrace() {}

    static Trace read(Path file, Limits limits) throws IOException {
        // Names that are not flagged as UTF-8 may be in any code page, and Latin-1 accepts them all.
        try (var zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            ZipEntry entry = choose(file, zip, limits);
            String name = file + "!" + Lines.printable(entry.getName());
            var bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
            Trace trace = new TraceSource(name, bytes, limits).read();
            // ZipFile does not check this itself.
            if (bytes.getChecksum().getValue() != entry.getCrc()) {
                throw new ConfigurationException(name + ": the compressed data is damaged (wrong checksum)");
            }
            return trace;
        }
    }

    private static ZipEntry choose(Path file, ZipFile zip, Limits limits) throws IOException {
        if (zip.size() > Limits.ZIP_ENTRIES) {
            throw BadTrace.pastLimit(Limits.ZIP_ENTRIES, "files in a zip");
        }
        List<? extends ZipEntry> candidates = zip.stream()
                .filter(entry -> !NOT_A_TRACE.matcher(entry.getName()).find())
                .toList();
        if (candidates.size() == 1) {
            return candidates.getFirst();
        }
        var traces = new ArrayList<ZipEntry>();
        for (ZipEntry entry : candidates) {
            if (new TraceSource(file.toString(), zip.getInputStream(entry), limits).looksLikeTrace()) {
                traces.add(entry);
            }
            if (traces.size() > 1) {
                throw new BadTrace("the zip holds more than one trace ("
                        + Lines.quote(traces.getFirst().getName()) + " and " + Lines.quote(entry.getName())
                        + "); unzip it and name one");
            }
        }
        if (traces.isEmpty()) {
            throw new BadTrace("the zip holds no trace in a known format");
        }
        return traces.getFirst();
    }
}
