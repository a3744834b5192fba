package dev.heaplab.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import dev.heaplab.bench.CsvFile;
import dev.heaplab.bench.engine.Fork;
import dev.heaplab.bench.engine.Schedule;
import dev.heaplab.cli.text.Json;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes rows of results, each with all that is needed to judge and to repeat it. */
public final class Provenance {
    private final Map<String, Object> shared = new LinkedHashMap<>();

    public Provenance(String command, Map<String, String> pluginHashes) throws IOException {
        shared.put(Columns.COMMAND, command);
        shared.put(Columns.HEAPLAB_VERSION, heaplabVersion());
        shared.put(Columns.BUILD_HASH, "sha256:" + Hashes.ofBuild());
        shared.put(
                Columns.PLUGIN_HASHES,
                pluginHashes.entrySet().stream()
                        .map(hash -> hash.getKey() + "=sha256:" + hash.getValue())
                        .collect(joining(" ")));
        shared.put(Columns.JAVA_VERSION, Runtime.version().toString());
        shared.put(Columns.JAVA_VENDOR, System.getProperty("java.vendor"));
        shared.put(
                Columns.OS,
                Stream.of("os.name", "os.version", "os.arch")
                        .map(System::getProperty)
                        .collect(joining(" ")));
        shared.put(Columns.HOST, firstLine("/proc/sys/kernel/hostname", ""));
        shared.put(
                Columns.CPU, firstLine("/proc/cpuinfo", "model name|CPU part").replaceFirst("^model name\\s*: ", ""));
        shared.put(Columns.CORES, Runtime.getRuntime().availableProcessors());
        shared.put(
                Columns.MEMORY,
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
        shared.put(
                Columns.HUGE_PAGES,
                firstLine("/sys/kernel/mm/transparent_hugepage/enabled", "").replaceFirst(".*\\[(.*)].*", "$1"));
    }

    /** The pom's, from the jar's manifest. */
    public static String heaplabVersion() {
        return Objects.requireNonNullElse(Provenance.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    /** A result's values, with the versions, the machine and the command. */
    public Map<String, Object> values(Result result) {
        Map<String, Object> values = result.values();
        values.putAll(shared);
        values.put(
                Columns.JVM_FLAGS,
                "java " + String.join(" ", Fork.jvmFlags(result.cell().plan())));
        values.put(Columns.ENDED, Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
        values.put(Columns.FORMAT_VERSION, Experiment.FORMAT_VERSION);
        return values;
    }

    public Row row(Experiment experiment, Result result, Row.Place place, Schedule schedule) {
        Map<String, Object> values = values(result);
        values.put(Columns.EXPERIMENT, experiment.id());
        values.put(Columns.ENTRY, place.entry());
        values.put(Columns.FORK, place.fork());
        values.put(Columns.ROW_ID, UUID.randomUUID());
        values.put(Columns.WARM_UP, schedule.warmUp().least().toMillis());
        values.put(Columns.MEASURE, schedule.measuring().toMillis());
        Map<String, String> cells = new LinkedHashMap<>();
        // With no line break in a cell, a torn row is whatever follows the last one in the file.
        values.forEach((column, value) -> cells.put(
                column,
                CsvFile.cell(value instanceof List ? Json.line(value) : value).replaceAll("\\R", " ")));
        return new Row(cells);
    }

    /** Empty where the kernel has no such file or line. */
    private static String firstLine(String file, String start) throws IOException {
        if (!Files.isReadable(Path.of(file))) {
            return "";
        }
        try (Stream<String> lines = Files.lines(Path.of(file), UTF_8)) {
            return lines.filter(line -> line.matches("(" + start + ").*"))
                    .findFirst()
                    .orElse("");
        }
    }
}
