package dev.heaplab.cli.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** The start of what a program prints, on either stream. */
final class Transcript {
    private static final int MAX_BYTES = 16 << 10;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** A stream that passes everything on to {@code console}. */
    PrintStream copying(PrintStream console) {
        return new PrintStream(console, true, UTF_8) {
            @Override
            public void write(byte[] data, int offset, int length) {
                super.write(data, offset, length);
                bytes.write(data, offset, Math.clamp(MAX_BYTES - bytes.size(), 0, length));
            }
        };
    }

    String text() {
        return bytes.toString(UTF_8) + (bytes.size() < MAX_BYTES ? "" : "\n… The diagram keeps no more output.");
    }
}
