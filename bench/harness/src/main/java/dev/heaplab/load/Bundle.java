package dev.heaplab.load;

import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import dev.heaplab.plugin.ConfigurationException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.file.PathUtils;

/** Turns what a user names into a private folder of class files, so that later edits cannot reach a running command. */
final class Bundle {
    private Bundle() {}

    /** Compiles a source file or a folder of them, or copies the contents of a jar or a folder of classes. */
    static Origin unpack(Path path, List<Path> classPath, Path out) throws IOException {
        if (Files.isDirectory(path)) {
            return new Origin(path.toString(), unpackFolder(path, classPath, out));
        }
        if (!Files.isRegularFile(path)) {
            throw new ConfigurationException(path + ": no such file.");
        }
        Origin origin = new Origin(path.toString(), sha256Hex(Files.readAllBytes(path)));
        if (isSource(path)) {
            Javac.compile(List.of(path), classPath, out);
            return origin;
        }
        try (FileSystem jar = FileSystems.newFileSystem(path)) {
            PathUtils.copyDirectory(jar.getPath("/"), out);
        } catch (ZipException | ProviderNotFoundException e) {
            throw new ConfigurationException(path + " is not a .java file, a folder or a jar.", e);
        }
        return origin;
    }

    static boolean isSource(Path path) {
        return path.toString().endsWith(".java");
    }

    /** The files below a folder that end so and can hold a class, in a fixed order. */
    static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> file.getFileName().toString().endsWith(ending))
                    .filter(file -> Character.isJavaIdentifierStart(
                            file.getFileName().toString().codePointAt(0)))
                    .filter(file -> !file.endsWith("module-info" + ending) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }

    private static String unpackFolder(Path folder, List<Path> classPath, Path out) throws IOException {
        List<Path> sources = files(folder, ".java");
        List<Path> code = sources.isEmpty() ? files(folder, ".class") : sources;
        if (code.isEmpty()) {
            throw new ConfigurationException(folder + " holds no .java or .class file.");
        }
        if (sources.isEmpty()) {
            PathUtils.copyDirectory(folder.toRealPath(), out);
        } else {
            Javac.compile(sources, classPath, out);
        }
        StringBuilder listing = new StringBuilder();
        for (Path file : code) {
            listing.append("%s  %s\n".formatted(sha256Hex(Files.readAllBytes(file)), folder.relativize(file)));
        }
        return sha256Hex(listing.toString());
    }
}
