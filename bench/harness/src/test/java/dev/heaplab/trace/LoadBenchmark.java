package dev.heaplab.trace;

import dev.heaplab.trace.Recorder.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times the loading of generated traces of 20 million ops. Run with {@code -Xmx610m}, it also shows that loading fits
 * in 32 bytes an op. Arguments: the number of distinct blocks, then the formats; by default 100,000 and all four.
 */
public final class LoadBenchmark {
    private static final int OPS = 20_000_000;

    private LoadBenchmark() {}

    public static void main(String[] args) throws IOException {
        int blocks = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
        List<Dialect> dialects = args.length > 1
                ? Arrays.stream(args, 1, args.length)
                        .map(name -> Dialect.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList()
                : List.of(Dialect.values());
        Path file = Files.createTempFile("heaplab", ".trace");
        try {
            for (Dialect dialect : dialects) {
                generate(file, dialect, blocks);
                measure(file);
            }
        } finally {
            Files.delete(file);
        }
    }

    private static void generate(Path file, Dialect dialect, int blocks) throws IOException {
        try (var out = Files.newBufferedWriter(file)) {
            new Recorder(dialect, 1, blocks).write(out, OPS);
        }
    }

    private static void measure(Path file) throws IOException {
        long before = usedBytes();
        long start = System.nanoTime();
        Trace trace = Traces.read(file);
        double seconds = (System.nanoTime() - start) / 1e9;
        long keptBytes = usedBytes() - before;
        TraceSummary summary = trace.summary();
        System.out.printf(
                Locale.ROOT,
                "%-8s %,5d MB, %,10d blocks live: %4.1f million ops/s, %4.1f bytes/op kept, heap limit %.1f bytes/op%n",
                summary.format(),
                Files.size(file) / 1_000_000,
                summary.liveBlocksAtEnd(),
                summary.ops() / seconds / 1e6,
                keptBytes / (double) trace.whole().length(),
                Runtime.getRuntime().maxMemory() / (double) summary.ops());
    }

    private static long usedBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
