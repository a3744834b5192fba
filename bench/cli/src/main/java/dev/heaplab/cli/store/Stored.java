package dev.heaplab.cli.store;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.heaplab.cli.results.Columns;
import dev.heaplab.cli.results.Experiment;
import dev.heaplab.cli.results.Row;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a folder of results holds. */
public record Stored(Path folder, Experiment experiment, List<Row> rows) {
    public static final String RESULTS = "results.csv";
    static final String EXPERIMENT = "experiment.json";

    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(EXPERIMENT));
    }

    public static Stored read(Path folder) throws IOException {
        Experiment experiment = readExperiment(folder);
        Path results = folder.resolve(RESULTS);
        List<Row> rows = Files.exists(results) ? new RowReader(results, experiment).read() : List.of();
        return new Stored(folder, experiment, merge(List.of(new Stored(folder, experiment, rows))));
    }

    /** The rows of parts of one experiment, in the order in which one machine would have measured them; each once. */
    public static List<Row> merge(List<Stored> parts) {
        record Found(Row row, Path folder) {}
        Stored first = parts.getFirst();
        Map<Row.Place, Found> rows =
                new TreeMap<>(Comparator.comparingInt(Row.Place::fork).thenComparingInt(Row.Place::entry));
        for (Stored part : parts) {
            if (!part.experiment.id().equals(first.experiment.id())) {
                throw new ConfigurationException(
                        ("%s and %s are not parts of one experiment: their options, plugins or builds"
                                        + " of heaplab differ, or their machines gave other defaults. Report each by itself.")
                                .formatted(first.folder, part.folder));
            }
            for (Row row : part.rows) {
                Found earlier = rows.putIfAbsent(row.place(), new Found(row, part.folder));
                if (earlier != null && !earlier.row.text(Columns.ROW_ID).equals(row.text(Columns.ROW_ID))) {
                    throw new ConfigurationException(
                            "Fork %d of entry %d was measured twice, in %s and in %s. Leave one out."
                                    .formatted(row.place().fork(), row.place().entry(), earlier.folder, part.folder));
                }
            }
        }
        return new ArrayList<>(rows.values().stream().map(Found::row).toList());
    }

    static Experiment readExperiment(Path folder) throws IOException {
        Path file = folder.resolve(EXPERIMENT);
        if (!isIn(folder)) {
            throw new ConfigurationException("%s has no %s. Name a folder that compare wrote, with all its files."
                    .formatted(folder, EXPERIMENT));
        }
        byte[] json = Files.readAllBytes(file);
        try {
            if (JSON.std.mapFrom(json).get(Columns.FORMAT_VERSION) instanceof Integer version) {
                requireKnown(version, file);
                return JSON.std.beanFrom(Experiment.class, json);
            }
            throw new IOException("it has no " + Columns.FORMAT_VERSION);
        } catch (ConfigurationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new ConfigurationException("%s is damaged: %s".formatted(file, cause), e);
        }
    }

    static void requireKnown(int version, Path file) {
        if (version > Experiment.FORMAT_VERSION) {
            throw new ConfigurationException(
                    "%s has format version %d, and this heaplab reads up to %d. Use a newer heaplab."
                            .formatted(file, version, Experiment.FORMAT_VERSION));
        }
    }
}
