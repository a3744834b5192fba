package dev.heaplab.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Shorthands for the trace tests. */
final class Samples {
    private static final List<String> KINDS = List.of("malloc", "free", "realloc", "calloc", "memalign");

    private Samples() {}

    static Trace read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static Trace read(byte[] bytes) {
        return read(bytes, Limits.STANDARD);
    }

    static Trace read(byte[] bytes, Limits limits) {
        return new TraceSource("t", new ByteArrayInputStream(bytes), limits).read();
    }

    static byte[] gzip(byte[] plain) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    /** Each step as {@code KIND #SLOT SIZE}, with {@code /ALIGNMENT} if it has one. */
    static List<String> steps(Trace trace) {
        Lane lane = trace.whole();
        return IntStream.range(0, lane.length())
                .mapToLong(lane::op)
                .mapToObj(op -> KINDS.get(Op.kind(op)) + " #" + Op.slot(op) + " " + lane.sizeBytes(op)
                        + (Op.alignment(op) > 1 ? "/" + Op.alignment(op) : ""))
                .toList();
    }

    /** The slots that hold a block after the last step. */
    static int[] liveSlotsAtEnd(Lane lane) {
        var live = new BitSet();
        for (int index = 0; index < lane.length(); index++) {
            long op = lane.op(index);
            live.set(Op.slot(op), Op.kind(op) != Op.FREE && Op.kind(op) != Op.SEND);
        }
        return live.stream().toArray();
    }
}
