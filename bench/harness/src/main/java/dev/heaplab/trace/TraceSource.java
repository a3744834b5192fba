package dev.heaplab.trace;

import dev.heaplab.plugin.ConfigurationException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * The bytes of one trace, plain or gzipped.
 *
 * @param name how messages refer to it
 */
record TraceSource(String name, InputStream bytes, Limits limits) {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};

    /** Reads to the end, and closes the stream. */
    Trace read() {
        Lines lines = null;
        try (InputStream in = decompressed()) {
            var trace = new TraceBuilder(limits);
            lines = lines(in, trace::maxChars);
            return parse(lines, trace);
        } catch (BadTrace | IOException | OutOfMemoryError e) {
            throw refusal(lines == null ? 1 : lines.number(), describe(e));
        }
    }

    /** Whether it starts with calls in a known format. Closes the stream. */
    boolean looksLikeTrace() throws IOException {
        var trace = new TraceBuilder(limits);
        try (InputStream in = decompressed()) {
            Lines lines = lines(in, () -> Limits.SAMPLE_CHARS);
            Optional<Format> format = lines.next() ? Format.detect(lines, () -> {}) : Optional.empty();
            if (format.isPresent()) {
                format.get().parser().parse(lines, trace);
            }
        } catch (BadTrace _) {
            // The sample is used up, or the rest is for a full reading to report.
        }
        return trace.calls() > 0;
    }

    static boolean startsWith(BufferedInputStream in, byte[] magic) throws IOException {
        in.mark(magic.length);
        boolean matches = Arrays.equals(in.readNBytes(magic.length), magic);
        in.reset();
        return matches;
    }

    private InputStream decompressed() throws IOException {
        var in = new BufferedInputStream(bytes, BUFFER_BYTES);
        return startsWith(in, GZIP_MAGIC)
                ? new BufferedInputStream(new GZIPInputStream(in, BUFFER_BYTES), BUFFER_BYTES)
                : in;
    }

    private Lines lines(InputStream in, LongSupplier maxChars) throws IOException {
        // Despite its name, this reader suits any text: it follows a byte-order mark, and otherwise reads UTF-8.
        var text = XmlStreamReader.builder().setInputStream(in).get();
        return new Lines(new LineBuffer(text, limits.lineChars(), maxChars));
    }

    private Trace parse(Lines lines, TraceBuilder trace) throws IOException {
        if (!lines.next()) {
            throw refusal(1, "the file is empty");
        }
        long firstNumber = lines.number();
        String first = Lines.quote(lines.rest());
        Format format = Format.detect(lines, () -> trace.tolerate(Quirk.FOREIGN_LINE))
                .orElseThrow(() -> refusal(
                        firstNumber,
                        "unknown trace format: expected malloc lab .rep, Android memory_replay, glibc mtrace or"
                                + " valgrind --trace-malloc=yes (plain, .gz or .zip), found " + first));
        format.parser().parse(lines, trace);
        if (trace.calls() == 0) {
            throw new BadTrace("the trace has no allocator calls");
        }
        return trace.build(format.name());
    }

    private static String describe(Throwable failure) {
        return switch (failure) {
            case BadTrace e -> String.valueOf(e.getMessage());
            case EOFException _ -> "the compressed data is cut short";
            case ZipException e -> "the compressed data is damaged (" + e.getMessage() + ")";
            case OutOfMemoryError _ -> "the trace does not fit in the Java heap; give the JVM a larger -Xmx";
            default -> "cannot read the file (" + failure.getMessage() + ")";
        };
    }

    private ConfigurationException refusal(long line, String cause) {
        return new ConfigurationException(name + ":" + line + ": " + cause);
    }
}
