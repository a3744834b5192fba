package dev.heaplab.objects;

import dev.heaplab.bench.CsvFile;
import dev.heaplab.heap.CollectionEvent;
import dev.heaplab.heap.HeapObserver;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A CSV row for each pause of a heap. Each phase and each of the collector's notes has a column, so the rows are written
 * when the heap closes and all are known.
 */
final class CollectionsFile implements HeapObserver {
    private static final List<String> COLUMNS = List.of(
            "id",
            "kind",
            "scope",
            "cause",
            "startNanos",
            "safepointNanos",
            "pauseNanos",
            "usedBeforeBytes",
            "usedAfterBytes",
            "capacityBytes",
            "copiedBytes",
            "promotedBytes");

    private final List<CollectionEvent> events = new ArrayList<>();
    private final CsvFile file;

    CollectionsFile(Path path) throws IOException {
        file = new CsvFile(path);
    }

    @Override
    public void onCollection(CollectionEvent event) {
        events.add(event);
    }

    @Override
    public void onClose() {
        Set<String> extraColumns = new LinkedHashSet<>();
        events.forEach(event -> extraColumns.addAll(extras(event).keySet()));
        try (file) {
            file.append(Stream.concat(COLUMNS.stream(), extraColumns.stream()));
            for (CollectionEvent event : events) {
                Map<String, Object> extras = new HashMap<>(extras(event));
                file.append(
                        Stream.concat(values(event), extraColumns.stream().map(name -> extras.getOrDefault(name, ""))));
            }
        } catch (IOException e) {
            throw new ConfigurationException("Cannot write " + file.path() + ": " + e, e);
        }
    }

    private static Stream<Object> values(CollectionEvent event) {
        return Stream.of(
                event.id(),
                event.kind(),
                event.scope().name().toLowerCase(Locale.ROOT),
                event.cause().label(),
                event.startNanos(),
                event.safepointNanos(),
                event.pauseNanos(),
                event.usedBeforeBytes(),
                event.usedAfterBytes(),
                event.capacityBytes(),
                event.copiedBytes(),
                event.promotedBytes());
    }

    private static Map<String, Long> extras(CollectionEvent event) {
        Map<String, Long> extras = new LinkedHashMap<>();
        event.phases().forEach(phase -> extras.merge("phaseNanos." + phase.name(), phase.nanos(), Long::sum));
        event.notes().forEach((name, value) -> extras.put("note." + name, value));
        return extras;
    }
}
