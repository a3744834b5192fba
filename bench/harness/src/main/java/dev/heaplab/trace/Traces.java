package dev.heaplab.trace;

import dev.heaplab.plugin.ConfigurationException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** Reads trace files. */
public final class Traces {
    private static final byte[] ZIP_MAGIC = {'P', 'K'};

    private Traces() {}

    /**
     * Reads a malloc lab, Android, mtrace or valgrind trace, plain, gzipped or zipped. The content tells which.
     *
     * @throws ConfigurationException with the file, the line and the cause, if it cannot be read as one
     */
    public static Trace read(Path file) {
        return read(file, Limits.STANDARD);
    }

    static Trace read(Path file, Limits limits) {
        try (var bytes = new BufferedInputStream(Files.newInputStream(file))) {
            return TraceSource.startsWith(bytes, ZIP_MAGIC)
                    ? ZippedTrace.read(file, limits)
                    : new TraceSource(file.toString(), bytes, limits).read();
        } catch (IOException | BadTrace e) {
            throw new ConfigurationException(file + ": " + describe(e), e);
        }
    }

    private static String describe(Exception failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "no such file";
            case AccessDeniedException _ -> "no permission to read it";
            case ZipException _, EOFException _ ->
                "the zip is cut short, damaged or of an unsupported kind (" + failure.getMessage() + ")";
            default -> String.valueOf(failure.getMessage());
        };
    }
}
