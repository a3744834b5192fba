package dev.heaplab.tools;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Names and creates the tools' files, without ever losing one that exists. */
final class OutputFiles {
    /** Fills a file. */
    @FunctionalInterface
    interface Content<T> {
        T writeTo(OutputStream out) throws IOException;
    }

    private OutputFiles() {}

    /** Replaces {@code %p} with the process id, as HotSpot does. */
    static Path withPid(Path path) {
        return Path.of(path.toString()
                .replace("%p", Long.toString(ProcessHandle.current().pid())));
    }

    /** The first of {@code file.0}, {@code file.1} and so on that does not exist. */
    static Path numbered(Path file) {
        for (int number = 0; ; number++) {
            Path candidate = Path.of(file + "." + number);
            if (!exists(candidate)) {
                return candidate;
            }
        }
    }

    static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    /** Creates a file that appears only once it is whole. It is a stream because an interrupt would close a channel. */
    static <T> T createWhole(Path file, Content<T> content) throws IOException {
        if (exists(file)) {
            throw new FileAlreadyExistsException(file.toString(), null, "File exists");
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new FileSystemException(file.toString(), null, folder + " is not a writable directory");
        }
        Path partial = Files.createTempFile(folder, ".heaplab", ".partial");
        partial.toFile().deleteOnExit();
        try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
            T result = content.writeTo(out);
            out.getFD().sync();
            publish(partial, file);
            return result;
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** A link is refused atomically if the name has been taken meanwhile. A move checks first, and then renames. */
    private static void publish(Path partial, Path file) throws IOException {
        try {
            Files.createLink(file, partial);
        } catch (FileAlreadyExistsException _) {
            throw new FileAlreadyExistsException(file.toString(), null, "File exists");
        } catch (FileSystemException | UnsupportedOperationException _) {
            Files.move(partial, file);
        }
    }
}
