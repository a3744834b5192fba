package dev.heaplab.bench;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A CSV file, in which each row is saved at once and text stays text in a spreadsheet. */
public final class CsvFile implements Closeable {
    /** The start of text that a spreadsheet would evaluate; a negative number is harmless. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|(?!-[\\d.]+$)\\s*[=+\\-@]");

    private final Path path;
    private final CSVPrinter printer;

    /** Throws {@link java.nio.file.FileAlreadyExistsException} rather than replace a file. */
    public CsvFile(Path path) throws IOException {
        this(path, CREATE_NEW);
    }

    private CsvFile(Path path, OpenOption mode) throws IOException {
        this.path = path;
        this.printer = new CSVPrinter(
                Files.newBufferedWriter(path, mode),
                CSVFormat.RFC4180.builder().setRecordSeparator('\n').get());
    }

    /** Adds rows to a file that exists. */
    public static CsvFile extend(Path path) throws IOException {
        return new CsvFile(path, APPEND);
    }

    public Path path() {
        return path;
    }

    public void append(Stream<?> row) throws IOException {
        printer.printRecord(row.map(CsvFile::cell).toList());
        printer.flush();
    }

    @Override
    public void close() throws IOException {
        printer.close();
    }

    /** Undoes what {@link #cell} does to text. */
    public static String text(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt() ? cell.substring(1) : cell;
    }

    /** A value as it is written, before quoting. */
    public static String cell(Object value) {
        return switch (value) {
            case Double real -> BigDecimal.valueOf(real).toPlainString();
            case String text when FORMULA.matcher(text).lookingAt() -> "'" + text;
            default -> value.toString();
        };
    }
}
