package dev.heaplab.objects;

import dev.heaplab.bench.Figures;
import dev.heaplab.collector.Pause;
import dev.heaplab.objects.program.Program;
import dev.heaplab.objects.program.Share;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * This JVM's own heap. Pauses are read from its GC log, which has microseconds where the management beans have whole
 * milliseconds, and which {@link HotSpotPeer} has stamped with the clock of {@link System#nanoTime}.
 */
final class HotSpotHost implements Host {
    static final String LOG = "gc.log";

    private static final Pattern PAUSE =
            Pattern.compile("\\[(\\d+)ns\\s*] GC\\(\\d+\\) Pause (\\w+) .* (\\d+)[.,](\\d{3})ms");
    /** Two pauses that are closer than this are one stop: the program cannot have run between them. */
    private static final long SAME_STOP_NANOS = 50_000;

    private final Function<Share, Program> form;
    private final List<Program> programs = new ArrayList<>();
    /** The start and the end of each timed part. */
    private final LongStream.Builder edges = LongStream.builder();

    HotSpotHost(Function<Share, Program> form) {
        this.form = form;
    }

    @Override
    public void add(Share share) {
        programs.add(form.apply(share));
    }

    @Override
    public long call(int thread, ToLongFunction<Program> step) {
        return step.applyAsLong(programs.get(thread));
    }

    @Override
    public void startTiming() {
        edges.add(System.nanoTime());
    }

    @Override
    public void stopTiming() {
        edges.add(System.nanoTime());
    }

    @Override
    public Pauses pauses() {
        programs.clear();
        try {
            return pausesWithin(
                    edges.build().toArray(), Files.readAllLines(Path.of(System.getProperty("java.io.tmpdir"), LOG)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A line is stamped when its pause ends. */
    static Pauses pausesWithin(long[] edges, List<String> log) {
        Pauses pauses = new Pauses();
        List<Matcher> lines =
                log.stream().map(PAUSE::matcher).filter(Matcher::matches).toList();
        long lastEnd = 0;
        int next = 0;
        for (int edge = 0; edge + 1 < edges.length; edge += 2) {
            pauses.beginPart(edges[edge]);
            for (; next < lines.size() && Long.parseLong(lines.get(next).group(1)) <= edges[edge + 1]; next++) {
                Matcher pause = lines.get(next);
                long end = Long.parseLong(pause.group(1));
                long nanos = 1000 * Long.parseLong(pause.group(3) + pause.group(4));
                if (end > edges[edge]) {
                    pauses.add(end, nanos, scope(pause.group(2)), end - nanos - lastEnd < SAME_STOP_NANOS);
                }
                lastEnd = end;
            }
            pauses.endPart(edges[edge + 1]);
        }
        return pauses;
    }

    @Override
    public void report(Figures figures) {}

    @Override
    public void close() {
        programs.clear();
    }

    private static Pause.Scope scope(String kind) {
        return switch (kind) {
            case "Full" -> Pause.Scope.FULL;
            case "Cleanup" -> Pause.Scope.CYCLE_END;
            default -> Pause.Scope.PARTIAL;
        };
    }
}
