package dev.heaplab.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.tagtraum.perf.gcviewer.imp.DataReaderFactory;
import com.tagtraum.perf.gcviewer.model.AbstractGCEvent;
import com.tagtraum.perf.gcviewer.model.GCModel;
import com.tagtraum.perf.gcviewer.model.GcResourceFile;
import dev.heaplab.collector.Pause;
import dev.heaplab.heap.ArrayType;
import dev.heaplab.heap.Cause;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.Heap;
import dev.heaplab.heap.HeapConfig;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.heap.Mutator;
import dev.heaplab.layout.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GcLogTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"semispace", "mark-sweep", "parnew", "cms", "sticky-immix"})
    void gcViewerFindsEveryPauseOfARun(String collector) throws IOException {
        Path file = folder.resolve("gc.log");
        List<CollectionEvent> events = new ArrayList<>();
        try (Heap heap = new HeapConfig().collector(collector).maxBytes(8 << 20).create();
                Mutator mutator = heap.attach()) {
            heap.addObserver(GcLog.to(file, collector));
            heap.addObserver(new HeapObserver() {
                @Override
                public void onCollection(CollectionEvent event) {
                    events.add(event);
                }
            });
            ArrayType bytes = heap.arrayType(Kind.BYTE);
            long frame = heap.pushFrame(mutator, 2000);
            for (int count = 0; count < 60_000; count++) {
                heap.setSlot(frame, count % 2000, bytes.allocate(mutator, 1000));
            }
            heap.collect(mutator);
        }
        assertThat(events).hasSizeGreaterThan(5);
        assertPauses(read(file), events);
    }

    @Test
    void gcViewerKnowsEveryKindAndCauseAndConcurrentPhase() throws IOException {
        Path file = folder.resolve("gc.log");
        GcLog log = GcLog.to(file, "cms");
        List<CollectionEvent> events = new ArrayList<>();
        for (String kind : List.of("Young", "Full", "Initial Mark", "Remark")) {
            for (Cause cause : Cause.values()) {
                events.add(event(events.size(), kind, cause, 64 << 20));
                log.onCollection(events.getLast());
            }
        }
        log.onConcurrentPhase(new CollectionEvent.Phase("mark", 30_000_000_000L, 7_000_000));
        log.onConcurrentPhase(new CollectionEvent.Phase("concurrent sweep", 31_000_000_000L, 9_000_000));
        log.onClose();

        GCModel model = read(file);
        assertPauses(model, events);
        assertThat(model.getConcurrentGCEvents())
                .toIterable()
                .extracting(phase -> phase.getTypeAsString() + " " + phase.getPause())
                .containsExactly("Concurrent Mark 0.007", "Concurrent Sweep 0.009");
    }

    @Test
    void linesAreHotSpotsInAnyLocale() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Locale before = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(Locale.Category.FORMAT, Locale.forLanguageTag("ar-EG"));
        try {
            GcLog log = GcLog.to(new PrintStream(text, false, UTF_8), "cms");
            log.onCollection(event(0, "Young", Cause.ALLOCATION_FAILURE, 38 << 20));
            log.onCollection(event(1, "Initial Mark", Cause.CONCURRENT_CYCLE, 38 << 20));
            log.onConcurrentPhase(new CollectionEvent.Phase("mark", 1_500_000_000, 25_417_000));
            log.onCollection(event(2, "Full", Cause.REQUESTED, 64 << 10));
        } finally {
            Locale.setDefault(Locale.Category.FORMAT, before);
        }
        assertThat(text.toString(UTF_8)).isEqualTo("""
                [0.000s][info][gc] Using cms
                [0.003s][info][gc] GC(0) Pause Young (Allocation Failure) 19M->9M(38M) 2.998ms
                [1.004s][info][gc] GC(1) Pause Initial Mark 19M->9M(38M) 3.998ms
                [1.525s][info][gc] GC(1) Concurrent Mark 25.417ms
                [2.005s][info][gc] GC(2) Pause Full (System.gc()) 32K->16K(64K) 4.998ms
                """);
    }

    @Test
    void earlierLogsAreKept() throws IOException {
        for (String collector : List.of("first", "second", "third")) {
            GcLog.to(folder.resolve("gc.log"), collector).onClose();
        }
        assertThat(folder.resolve("gc.log.0")).content().endsWith("Using first\n");
        assertThat(folder.resolve("gc.log.1")).content().endsWith("Using second\n");
        assertThat(folder.resolve("gc.log")).hasContent("[0.000s][info][gc] Using third");
    }

    private static CollectionEvent event(int id, String kind, Cause cause, long capacityBytes) {
        return new CollectionEvent(
                id,
                kind,
                Pause.Scope.PARTIAL,
                cause,
                id * 1_000_000_000L,
                0,
                2_998_000 + id * 1_000_000L,
                List.of(),
                capacityBytes / 2,
                capacityBytes / 4,
                capacityBytes,
                0,
                0,
                Map.of());
    }

    private static GCModel read(Path file) throws IOException {
        GcResourceFile resource = new GcResourceFile(file.toString());
        resource.getLogger().setLevel(Level.WARNING);
        try (InputStream in = Files.newInputStream(file)) {
            return new DataReaderFactory().getDataReader(resource, in).read();
        }
    }

    private static void assertPauses(GCModel model, List<CollectionEvent> events) {
        List<AbstractGCEvent<?>> pauses = new ArrayList<>();
        model.getStopTheWorldEvents().forEachRemaining(pauses::add);
        assertThat(pauses).zipSatisfy(events, (pause, event) -> {
            assertThat(pause.getTypeAsString()).startsWith("Pause " + event.kind());
            assertThat(pause.getPause()).isCloseTo(event.pauseNanos() / 1e9, within(1e-6));
            assertThat(pause.getTimestamp()).isCloseTo((event.startNanos() + event.pauseNanos()) / 1e9, within(1e-3));
            assertThat(pause.getPreUsed() >> 10).isEqualTo(event.usedBeforeBytes() >> 20);
            assertThat(pause.getPostUsed() >> 10).isEqualTo(event.usedAfterBytes() >> 20);
            assertThat(pause.getTotal() >> 10).isEqualTo(event.capacityBytes() >> 20);
        });
    }
}
