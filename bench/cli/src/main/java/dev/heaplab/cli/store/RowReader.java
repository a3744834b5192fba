package dev.heaplab.cli.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heaplab.bench.Axis;
import dev.heaplab.bench.Figure;
import dev.heaplab.bench.engine.Measurement;
import dev.heaplab.cli.results.Columns;
import dev.heaplab.cli.results.Experiment;
import dev.heaplab.cli.results.Row;
import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;

/** Reads {@code results.csv}, and checks every cell that the statistics use. */
final class RowReader {
    private static final CSVFormat FORMAT = CSVFormat.RFC4180
            .builder()
            .setTrim(true)
            .setIgnoreSurroundingSpaces(true)
            .setLenientEof(true)
            .get();
    private static final String REMEDY = "Save it as UTF-8 CSV with commas, decimal points and the header first.";
    private static final int QUOTED_CHARACTERS = 40;

    private final Path file;
    private final Experiment experiment;

    RowReader(Path file, Experiment experiment) {
        this.file = file;
        this.experiment = experiment;
    }

    /** Leaves out a last row that a kill has cut short. */
    List<Row> read() throws IOException {
        String text;
        try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
            text = new String(in.readAllBytes(), UTF_8);
        }
        List<CSVRecord> records = parse(text);
        if (records.isEmpty()) {
            return List.of();
        }
        List<String> header = records.getFirst().toList();
        checkHeader(header);
        List<Row> rows = new ArrayList<>();
        for (CSVRecord record : records.subList(1, records.size())) {
            Map<String, String> cells = new LinkedHashMap<>();
            for (int column = 0; column < record.size(); column++) {
                if (column < header.size() && !header.get(column).isEmpty()) {
                    cells.put(header.get(column), record.get(column));
                }
            }
            Row row = new Row(cells);
            boolean isTorn = record.getRecordNumber() == records.getLast().getRecordNumber()
                    && row.text(Columns.FORMAT_VERSION).isEmpty()
                    && record.size() <= header.size()
                    && text.substring((int) record.getCharacterPosition())
                            .chars()
                            .noneMatch(c -> c == '\n' || c == '\r');
            if (!isTorn) {
                check(row, record.getRecordNumber());
                rows.add(row);
            }
        }
        return rows;
    }

    private List<CSVRecord> parse(String text) throws IOException {
        try (CSVParser parser = CSVParser.parse(text, FORMAT)) {
            return parser.stream()
                    .filter(record -> !record.stream().allMatch(String::isEmpty))
                    .toList();
        } catch (UncheckedIOException e) {
            throw new ConfigurationException(
                    "%s is not comma-separated: %s. %s"
                            .formatted(
                                    file, Objects.requireNonNull(e.getCause()).getMessage(), REMEDY),
                    e);
        }
    }

    private void checkHeader(List<String> header) {
        for (String column : experiment.columns()) {
            int count = Collections.frequency(header, column);
            if (count != 1) {
                throw new ConfigurationException("%s has %s column '%s' in its first row. %s"
                        .formatted(file, count == 0 ? "no" : "more than one", column, REMEDY));
            }
        }
    }

    private void check(Row row, long number) {
        Cells cells = new Cells(file, row, number);
        cells.require(
                Columns.EXPERIMENT,
                "this folder's experiment, " + experiment.id(),
                column -> row.text(column).equals(experiment.id()));
        cells.require(Columns.FORMAT_VERSION, "a version", column -> row.whole(column) >= 1);
        Stored.requireKnown(row.whole(Columns.FORMAT_VERSION), file);
        cells.requireUpTo(Columns.ENTRY, experiment.entries().size());
        cells.requireUpTo(Columns.FORK, experiment.forks());
        cells.require(
                Columns.STATUS,
                "ok, oom, timeout or failed",
                column -> row.text(column).matches("ok|oom|timeout|failed"));
        cells.require(
                Columns.OVERSUBSCRIBED,
                "true or false",
                column -> row.text(column).matches("(?i)true|false"));
        cells.requireAllDigits(Axis.HEAP.key());
        if (row.status().equals(Row.OK)) {
            cells.require(
                    Measurement.NANOS_PER_OP.key(),
                    "a time",
                    column -> !row.text(column).isEmpty());
        }
        for (Figure figure : experiment.figuresOf(
                experiment.entries().get(row.place().entry() - 1).side())) {
            if (figure.unit().isNumber()) {
                cells.require(
                        figure.key(),
                        "a plain number",
                        column -> Double.isFinite(row.number(column).orElse(0)));
            } else if (figure.unit() == Figure.Unit.CURVE) {
                cells.require(
                        figure.key(),
                        "a list of [x,y] points",
                        column -> row.curve(column).values().stream().allMatch(Double::isFinite));
            } else if (figure.unit() == Figure.Unit.CHECKSUM) {
                cells.requireAllDigits(figure.key());
            }
        }
    }

    private record Cells(Path file, Row row, long number) {
        void requireUpTo(String column, int most) {
            require(column, "a number from 1 to " + most, _ -> row.whole(column) >= 1 && row.whole(column) <= most);
        }

        /** A spreadsheet may have saved only the first few. */
        void requireAllDigits(String column) {
            require(
                    column,
                    "a whole number with all its digits",
                    _ -> row.text(column).matches("(-?\\d+(\\.0+)?)?"));
        }

        void require(String column, String expected, Predicate<String> test) {
            try {
                if (!test.test(column)) {
                    throw new IllegalArgumentException(column);
                }
            } catch (IllegalArgumentException e) {
                String value = row.text(column);
                throw new ConfigurationException(
                        "%s, row %d: %s is '%s', and should be %s. Correct it, or delete the row."
                                .formatted(
                                        file,
                                        number,
                                        column,
                                        value.substring(0, Math.min(value.length(), QUOTED_CHARACTERS)),
                                        expected),
                        e);
            }
        }
    }
}
