package dev.heaplab.tools;

import static dev.heaplab.plugin.Sizes.KIB;
import static dev.heaplab.plugin.Sizes.MIB;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.heap.Cause;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.HeapObserver;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a line for each pause and concurrent phase of one heap, as HotSpot does under {@code -Xlog:gc}. */
public final class GcLog implements HeapObserver {
    /** HotSpot has no smaller heap. In its unit, all sizes of one would be 0 or 1. */
    private static final long MEGABYTES_FROM = 2 * MIB;

    private final PrintStream out;
    private final @Nullable Path file;
    private int lastId;
    private boolean failed;

    private GcLog(PrintStream out, @Nullable Path file, String collector) {
        this.out = out;
        this.file = file;
        line(0, "Using " + collector);
    }

    /** Logs to a stream, which stays open. The first line names the collector. */
    public static GcLog to(PrintStream out, String collector) {
        return new GcLog(out, null, collector);
    }

    /**
     * Logs to a file, which closes with the heap. As in HotSpot, {@code %p} in its name is the process id, and an earlier
     * log is kept as {@code file.0}, {@code file.1} and so on.
     */
    public static GcLog to(Path path, String collector) throws IOException {
        Path file = OutputFiles.withPid(path);
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(file, OutputFiles.numbered(file));
        }
        return new GcLog(new PrintStream(new FileOutputStream(file.toFile(), true), false, UTF_8), file, collector);
    }

    @Override
    public void onCollection(CollectionEvent event) {
        lastId = event.id();
        String cause = event.cause() == Cause.CONCURRENT_CYCLE
                ? ""
                : " (" + event.cause().label() + ")";
        long unit = event.capacityBytes() < MEGABYTES_FROM ? KIB : MIB;
        String sizes = size(event.usedBeforeBytes(), unit) + "->" + size(event.usedAfterBytes(), unit) + "("
                + size(event.capacityBytes(), unit) + ")";
        timed("Pause " + event.kind() + cause + " " + sizes, event.startNanos(), event.pauseNanos());
    }

    @Override
    public void onConcurrentPhase(CollectionEvent.Phase phase) {
        String title = Arrays.stream(phase.name().split("[ -]+"))
                .filter(word -> !word.isEmpty() && !word.equalsIgnoreCase("concurrent"))
                .map(word -> " " + word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining("", "Concurrent", ""));
        timed(title, phase.startNanos(), phase.nanos());
    }

    @Override
    public void onClose() {
        if (file != null) {
            out.close();
        }
    }

    private static String size(long bytes, long unit) {
        return bytes / unit + (unit == KIB ? "K" : "M");
    }

    private void timed(String what, long startNanos, long nanos) {
        line(startNanos + nanos, String.format(Locale.ROOT, "GC(%d) %s %.3fms", lastId, what, nanos / 1e6));
    }

    /** Each line is flushed, so that a run which is killed leaves its log. A full disk does not stop the heap. */
    private void line(long uptimeNanos, String message) {
        out.print(String.format(Locale.ROOT, "[%.3fs][info][gc] %s\n", uptimeNanos / 1e9, message));
        if (out.checkError() && !failed) {
            failed = true;
            System.err.println("Could not write the GC log" + (file == null ? "" : " " + file) + "; it lacks lines.");
        }
    }
}
