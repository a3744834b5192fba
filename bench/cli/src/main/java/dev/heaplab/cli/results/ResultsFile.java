package dev.heaplab.cli.results;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.CsvFile;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Cell;
import dev.heaplab.bench.engine.Fork;
import dev.heaplab.bench.engine.Schedule;
import dev.heaplab.cli.text.Json;
import dev.heaplab.plugin.ConfigurationException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code results.csv}: a row for each fork, written as soon as it is known. An existing file is never touched. */
public final class ResultsFile implements Closeable {
    /** Changes only if a column changes its meaning. Columns may be added at any time. */
    private static final int FORMAT_VERSION = 1;

    private static final String NAME = "results.csv";
    private static final List<String> RUN_COLUMNS = List.of("fork", Result.STATUS);
    private static final List<String> CONTEXT_COLUMNS = List.of(
            Result.MESSAGE,
            Result.OVERSUBSCRIBED,
            "cores",
            "warmupMillis",
            "measureMillis",
            "javaVersion",
            "jvmFlags",
            "formatVersion");

    private final Path path;
    private final List<String> columns;
    /** Created with its first row, so that an attempt which ends before that does not block the next. */
    private @Nullable CsvFile file;

    private ResultsFile(Path path, List<String> columns) {
        this.path = path;
        this.columns = columns;
    }

    /** Checks that the file can be made in {@code directory} or, if that is null, in a new folder. */
    public static ResultsFile create(@Nullable Path directory, List<Cell> cells) {
        Path path = Path.of(NAME);
        try {
            path = (directory == null ? newDirectory() : directory).resolve(NAME);
            Files.createDirectories(path.toAbsolutePath().getParent());
            Files.delete(Files.createFile(path));
            return new ResultsFile(path, columns(cells));
        } catch (IOException e) {
            String cause = Files.exists(path) ? "it holds earlier results" : e.toString();
            throw new ConfigurationException(
                    "Cannot write %s: %s. Give --out another folder.".formatted(path, cause), e);
        }
    }

    public Path path() {
        return path;
    }

    public void append(Result result, int fork, Schedule schedule) throws IOException {
        if (file == null) {
            file = new CsvFile(path);
            file.append(columns.stream());
        }
        Map<String, Object> row = result.values();
        row.put("fork", fork);
        row.put("cores", Runtime.getRuntime().availableProcessors());
        row.put("warmupMillis", schedule.warmUp().toMillis());
        row.put("measureMillis", schedule.measuring().toMillis());
        row.put("javaVersion", Runtime.version().toString());
        row.put(
                "jvmFlags",
                "java " + String.join(" ", Fork.jvmFlags(result.cell().plan())));
        row.put("formatVersion", FORMAT_VERSION);
        row.replaceAll((_, value) -> value instanceof List ? Json.line(value) : value);
        file.append(columns.stream().map(column -> row.getOrDefault(column, "")));
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    static Stream<String> fixedColumns() {
        return Stream.of(configurationColumns(), RUN_COLUMNS, CONTEXT_COLUMNS).flatMap(List::stream);
    }

    private static List<String> configurationColumns() {
        return Stream.concat(
                        Stream.of(Result.WORKLOAD),
                        Arrays.stream(Axis.values())
                                .filter(axis -> !axis.isOutput())
                                .map(Axis::key))
                .toList();
    }

    private static List<String> columns(List<Cell> cells) {
        Set<String> columns = new LinkedHashSet<>(configurationColumns());
        for (Cell cell : cells) {
            cell.configuration().parameters().keySet().forEach(name -> columns.add(Result.parameterKey(name, cell)));
        }
        columns.addAll(RUN_COLUMNS);
        cells.stream().flatMap(Result::figures).map(Figure::key).forEach(columns::add);
        columns.addAll(CONTEXT_COLUMNS);
        return List.copyOf(columns);
    }

    private static Path newDirectory() throws IOException {
        Path parent = Files.createDirectories(Path.of("heaplab-results"));
        String time =
                LocalDateTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss"));
        for (int attempt = 1; ; attempt++) {
            try {
                return Files.createDirectory(parent.resolve(attempt == 1 ? time : time + "-" + attempt));
            } catch (FileAlreadyExistsException _) {
                // Another comparison started in the same second.
            }
        }
    }
}
