package dev.heaplab.cli.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.heaplab.bench.CsvFile;
import dev.heaplab.cli.results.Experiment;
import dev.heaplab.cli.results.Row;
import dev.heaplab.cli.text.Json;
import dev.heaplab.plugin.ConfigurationException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder to which this process alone adds the rows of one experiment. No row that it holds is ever replaced. */
public final class ResultsFolder implements Closeable {
    private static final Path DEFAULT_PARENT = Path.of("heaplab-results");

    private final Path folder;
    private final Experiment experiment;
    private final FileChannel lock;
    private final Set<String> columns = new LinkedHashSet<>();
    private List<Row> rows = new ArrayList<>();
    private long writtenBytes;

    private ResultsFolder(Path folder, Experiment experiment, FileChannel lock) {
        this.folder = folder;
        this.experiment = experiment;
        this.lock = lock;
    }

    /** Opens the folder named or, without one, that in which this experiment was left unfinished, or else a new one. */
    public static ResultsFolder resume(@Nullable Path named, Experiment experiment) throws IOException {
        if (named == null) {
            for (Path earlier : unfinished(experiment)) {
                Optional<ResultsFolder> free = tryOpen(earlier, experiment);
                if (free.isPresent()) {
                    return free.get();
                }
            }
        }
        return open(named, experiment);
    }

    /** Opens the folder named, or a new one. */
    public static ResultsFolder open(@Nullable Path named, Experiment experiment) throws IOException {
        Path folder = named == null ? newFolder() : named;
        return tryOpen(folder, experiment).orElseThrow(() -> refusal(folder, "another heaplab is writing there"));
    }

    public Path path() {
        return folder;
    }

    public List<Row> rows() {
        return List.copyOf(rows);
    }

    /** The row is in the file when this returns. */
    public void append(Row row) throws IOException {
        rows.add(row);
        Path file = folder.resolve(Stored.RESULTS);
        if (!Files.exists(file) || Files.size(file) != writtenBytes) {
            // It was saved by an editor or a spreadsheet meanwhile, perhaps without its latest rows.
            rewrite();
            return;
        }
        try (CsvFile end = CsvFile.extend(file)) {
            end.append(cellsOf(row));
        }
        writtenBytes = Files.size(file);
    }

    /** Takes in the rows of other parts of the experiment. */
    public void absorb(List<Stored> parts) throws IOException {
        rows = Stored.merge(Stream.concat(Stream.of(new Stored(folder, experiment, rows)), parts.stream())
                .toList());
        rewrite();
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private static Optional<ResultsFolder> tryOpen(Path folder, Experiment experiment) throws IOException {
        FileChannel lock;
        try {
            lock = FileChannel.open(Files.createDirectories(folder).resolve(".lock"), CREATE, WRITE);
        } catch (IOException e) {
            throw refusal(folder, e instanceof FileAlreadyExistsException ? "it is not a folder" : e.toString());
        }
        try {
            if (lock.tryLock() == null) {
                lock.close();
                return Optional.empty();
            }
            ResultsFolder opened = new ResultsFolder(folder, experiment, lock);
            opened.load();
            return Optional.of(opened);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private void load() throws IOException {
        if (Stored.isIn(folder)) {
            Stored stored = Stored.read(folder);
            rows = stored.rows();
            if (!rows.isEmpty() && !isSame(stored.experiment(), experiment)) {
                throw refusal(
                        folder, "it holds earlier results, from other options, plugins, shard or build of heaplab");
            }
        } else if (Stream.of(Stored.RESULTS, "report.html").map(folder::resolve).anyMatch(Files::exists)) {
            throw refusal(folder, "it holds earlier results");
        }
        Path part = folder.resolve(Stored.EXPERIMENT + ".part");
        Files.writeString(part, Json.of(experiment) + "\n");
        replace(Stored.EXPERIMENT, part);
        rewrite();
    }

    /** Drops a torn row, and keeps the columns that a user has added. */
    private void rewrite() throws IOException {
        Set<String> added = new LinkedHashSet<>();
        rows.forEach(row -> added.addAll(row.cells().keySet()));
        experiment.columns().forEach(added::remove);
        columns.clear();
        columns.addAll(experiment.columns().subList(0, experiment.columns().size() - 1));
        columns.addAll(added);
        columns.add(experiment.columns().getLast());
        Path part = folder.resolve(Stored.RESULTS + ".part");
        Files.deleteIfExists(part);
        try (CsvFile whole = new CsvFile(part)) {
            whole.append(columns.stream());
            for (Row row : rows) {
                whole.append(cellsOf(row));
            }
        }
        writtenBytes = Files.size(part);
        replace(Stored.RESULTS, part);
    }

    private Stream<String> cellsOf(Row row) {
        return columns.stream().map(column -> row.cells().getOrDefault(column, ""));
    }

    private void replace(String name, Path part) throws IOException {
        try (FileChannel written = FileChannel.open(part, WRITE)) {
            written.force(true);
        }
        Files.move(part, folder.resolve(name), ATOMIC_MOVE);
    }

    private static boolean isSame(Experiment one, Experiment other) {
        return one.id().equals(other.id())
                && one.shard() == other.shard()
                && (one.shard() == 0 || one.shards() == other.shards());
    }

    /** The newest first. */
    private static List<Path> unfinished(Experiment experiment) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(DEFAULT_PARENT)) {
            try (Stream<Path> folders = Files.list(DEFAULT_PARENT)) {
                for (Path folder : folders.filter(Stored::isIn)
                        .sorted(Comparator.reverseOrder())
                        .toList()) {
                    if (holds(folder, experiment)
                            && Stored.read(folder).rows().size()
                                    < (long) experiment.entriesOfShard().size() * experiment.forks()) {
                        found.add(folder);
                    }
                }
            }
        }
        return found;
    }

    private static boolean holds(Path folder, Experiment experiment) throws IOException {
        try {
            return isSame(Stored.readExperiment(folder), experiment);
        } catch (ConfigurationException _) {
            return false;
        }
    }

    private static Path newFolder() throws IOException {
        Files.createDirectories(DEFAULT_PARENT);
        String time =
                LocalDateTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss"));
        for (int attempt = 1; ; attempt++) {
            try {
                return Files.createDirectory(DEFAULT_PARENT.resolve(attempt == 1 ? time : time + "-" + attempt));
            } catch (FileAlreadyExistsException _) {
                // Another comparison started in the same second.
            }
        }
    }

    private static ConfigurationException refusal(Path folder, String cause) {
        return new ConfigurationException(
                "Cannot write to %s: %s. Give --out another folder.".formatted(folder, cause));
    }
}
